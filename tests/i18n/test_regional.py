"""A regional catalog holds only what differs from its base."""

import subprocess
from urllib.request import Request

import pytest

from tests.i18n.pseudo import start_language
from tests.servers import TAVOLA, browser, environment, serving
from tutorial.i18n import catalogs
from tutorial.i18n.entries import Entry


@pytest.mark.slow
def test_pt_pt_holds_only_what_differs_and_falls_back_to_pt(copy):
    start_language(copy, "pt-PT")
    interface, lessons = (copy / f"locale/pt_PT/LC_MESSAGES/{d}.po" for d in ("django", "lessons"))
    for path, english, own in (
        (interface, "Search", "Procura lá"),
        (lessons, "Resigning", "Largar"),
    ):
        catalog = catalogs.read(path)
        assert len(catalog) == 0
        catalog.add(english, own)
        catalogs.write(path, catalog)
    start_language(copy, "pt-PT")
    assert [len(catalogs.read(path)) for path in (interface, lessons)] == [1, 1]

    with serving(copy / "data", cwd=copy) as site:

        def page(address, body=None, **headers):
            return browser().open(Request(site + address, body, headers)).read().decode()

        regional, base = page("/pt-pt/rules/"), page("/pt/rules/")
        for own in ("Procura lá", "<h3>Largar"):
            assert (own in regional, own in base) == (True, False), own
        for shared in ("As regras do gamão", "Português (Brasil)", "Português (Portugal)"):
            assert (shared in regional, shared in base) == (True, True)
        # Django has a word of its own for this, and it must not come first.
        assert "Próximo" in page("/pt-pt/learn/hitting/a-hit/")
        assert "3 peças na barra" in page("/pt-pt/referee/?position=bar:3+8+|+1&roll=2-1&play=8/6")
        for asked, given in (("pt-PT", "pt-pt"), ("pt-BR", "pt"), ("pt", "pt")):
            assert f'<html lang="{given}"' in page("/", **{"Accept-Language": asked})
        page(f"/pt-pt/suggest/?entry={Entry('django', '', 'About', 0, '').key}", b"text=Acerca")

    command = [*TAVOLA, "manage", "apply_suggestion", "1"]
    subprocess.run(command, cwd=copy, env=environment(copy / "data"), check=True)
    assert catalogs.read(interface)["About"].string == "Acerca"
    assert catalogs.read(copy / "locale/pt/LC_MESSAGES/django.po")["About"].string == "Sobre"
