"""Reads from a page what its public markup says."""

import re
from html import unescape

_MARKUP = ("data-position", "data-variant", "data-roll", "data-verdict", "data-rule")


def shown(page):
    """The main board and the verdict, without the small boards that may follow them."""
    main = re.split(r'<(?:div|section) id="(?:why|plays)"', page)[0]
    found = {name: re.search(f'{name}="(.*?)"', main) for name in _MARKUP}
    return {name: unescape(match[1]) for name, match in found.items() if match}
