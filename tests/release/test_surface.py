"""A program or a link written against a release keeps working."""

import pytest

from tests.release import surface
from tests.release.pages import shown


def takes_the_same_calls(released, current):
    """Whether every call that `released` took is taken by `current`, with the same meaning."""
    (old_places, old_keywords), (places, keywords) = (
        [part.split() for part in text.partition("*")[::2]] for text in (released, current)
    )
    old, new = old_places + old_keywords, places + keywords
    in_order = [name.rstrip("=") for name in places][: len(old_places)]
    return (
        in_order == [name.rstrip("=") for name in old_places]
        and all(name in new or f"{name}=" in new for name in old)
        and all(name in old or name.endswith("=") for name in new)
    )


@pytest.mark.parametrize(
    ("current", "expected"),
    [
        ("a b= * c", True),
        ("a= b= d= * e= c", True),
        ("a b= c=", True),
        ("b= a * c", False),
        ("a b * c", False),
        ("a d= b= * c", False),
        ("a b= * c d", False),
        ("a * b= c", False),
        ("a b=", False),
    ],
)
def test_the_comparison_of_parameters(current, expected):
    assert takes_the_same_calls("a b= * c", current) is expected


def test_python_names_and_their_parameters(pinned):
    released, current = pinned("python"), surface.python_names()
    assert [name for name in released if name not in current] == []
    assert [
        (name, parameters, current[name])
        for name, parameters in released.items()
        if parameters is not None and not takes_the_same_calls(parameters, current[name] or "")
    ] == []


def test_routes_slugs_anchors_and_settings(pinned):
    current = surface.addresses()
    lost = [
        name for kind, names in pinned("addresses").items() for name in {*names} - {*current[kind]}
    ]
    assert lost == []


def test_links_show_the_same_board_and_verdict(pinned, client):
    for link, expected in pinned("links").items():
        response = client.get(link, follow=True)
        assert (response.status_code, shown(response.text)) == (200, expected), link
