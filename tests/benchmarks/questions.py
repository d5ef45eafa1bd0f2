"""How often search finds the right rule for questions that it has not indexed, and how fast.

`python -m tests.benchmarks.questions [FILE…] [--misses]` takes other files of the same form.
"""

import os
import sys
from pathlib import Path

import django

from tests.benchmarks.visitors import milliseconds, report


def main(arguments):
    from django.utils import translation

    from tests.course.asking import FRESH, LANGUAGES, read, results
    from tutorial.course.search import find_answers, find_by_name

    for path in [Path(each) for each in arguments if each != "--misses"] or [FRESH]:
        print(path.name)
        cases = read(path)
        for language in LANGUAGES:
            found = results(cases, language)
            print(
                f"  {language}: of {found.asked}, first {found.first:.0%}, in three "
                f"{found.in_three:.0%}, no answer {found.unanswered}; "
                f"off-topic refused {found.refused} of {found.off_topic}"
            )
            if "--misses" in arguments:
                print(*(f"    {each}" for each in found.misses), sep="\n")
        queries = [case["question"] for case in cases]
        with translation.override("pt"):
            find_by_name("a")
            report("baseline: terms and lessons", [milliseconds(find_by_name, q) for q in queries])
            report("answers", [milliseconds(find_answers, query) for query in queries])


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    main(sys.argv[1:])
