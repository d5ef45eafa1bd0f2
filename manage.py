#!/usr/bin/env python
"""Django's commands for a checkout. An installed copy has them as `tavola manage`."""

import sys

from tutorial.cli import main

if __name__ == "__main__":
    main(["manage", *sys.argv[1:]])
