"""How often review brings a rule back to simulated learners who fail it more or less often."""

import os

import django

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.progress.simulation import DAYS, USUAL_FAILURE, mean_meetings

    for rate in (0.7, 0.3, USUAL_FAILURE, 0):
        print(f"fails {rate:.0%}: meets the rule {mean_meetings(rate):.1f} times in {DAYS} days")
