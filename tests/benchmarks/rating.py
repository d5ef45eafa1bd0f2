"""Whether runs settle at the right level for weak, middling and strong simulated learners."""

import os
from itertools import pairwise
from statistics import mean, stdev

import django

LEARNERS = 200


def main():
    from tests.practice.simulation import SETTLING, careers, share_in_order, share_right

    found = careers(LEARNERS)
    print(f"{LEARNERS} learners of each kind. Right in puzzles 1-10, 11-20, 21-30 and 31-60:")
    for name, some in found.items():
        shares = [share_right(some, *span) for span in ((1, 10), (11, 20), (21, 30), (31, 60))]
        ratings = [each.ratings[SETTLING - 1] for each in some]
        rated = f"rating after {SETTLING}: {mean(ratings):.0f} ± {stdev(ratings):.0f}"
        print(f"  {name:<9}", *(f"{share:4.0%}" for share in shares), f"  {rated}")
    for weaker, stronger in pairwise(found):
        share = share_in_order(found[weaker], found[stronger])
        print(f"  {weaker} is rated below {stronger} in {share:.1%} of pairs")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    main()
