"""With no signal. The server is really stopped, and started again as a new release."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.servers import serving

KEPT = {
    "rules/": "As regras do gamão",
    "questions/": "Perguntas frequentes",
    "rules/summary/": "O gamão em uma página",
    "play-tonight/": "Jogue hoje",
    "glossary/": "Glossário",
}
CACHED = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(async name =>
    [name, (await (await caches.open(name)).keys()).map(each => new URL(each.url).pathname)])))"""


def caches_when(page, are_ready):
    for _ in range(150):
        if are_ready(caches := page.evaluate(CACHED)):
            return caches
        page.wait_for_timeout(200)
    raise AssertionError(f"The caches are still {list(caches)}")


def is_whole(caches):
    return len(caches) == 1 and "/pt/offline/" in next(iter(caches.values()))


@pytest.mark.browser_context_args(service_workers="allow")
def test_the_reference_opens_offline_holds_nothing_private_and_follows_a_release(page, copy):
    with serving(copy / "data", cwd=copy) as site:
        page.request.post(f"{site}/pt/learn/the-board/find-a-point/", form={"answer": "8"})
        page.goto(f"{site}/pt/")
        first = caches_when(page, is_whole)
        for private in ("progress/", "practice/", "run/"):
            page.goto(f"{site}/pt/{private}")
        stored = [path for paths in page.evaluate(CACHED).values() for path in paths]
        pages = {path for path in stored if not path.startswith("/static/")}
        assert pages == {f"/pt/{path}" for path in (*KEPT, "offline/")}

    for path, title in KEPT.items():
        page.goto(f"{site}/pt/{path}")
        expect(page.get_by_role("heading", level=1)).to_contain_text(title)
        expect(page.locator(".masthead")).to_have_css("display", "flex")
    page.goto(f"{site}/pt/questions/#passing")
    expect(page.get_by_text("Não, por vontade própria não.")).to_be_visible()
    page.get_by_role("searchbox").fill("barra")
    expect(page.get_by_role("alert")).to_contain_text("A busca precisa de internet")
    for path in ("pt/", "pt/progress/", "it/rules/"):
        page.goto(f"{site}/{path}")
        expect(page.get_by_role("heading", level=1)).to_have_text("Esta página precisa de internet")

    summary = copy / "tutorial" / "course" / "summary.md"
    summary.write_text(summary.read_text("utf-8") + "\nA new release.\n", "utf-8")
    with serving(copy / "data", cwd=copy, port=urlsplit(site).port):
        page.goto(f"{site}/pt/")
        caches_when(page, lambda caches: is_whole(caches) and caches.keys() != first.keys())
    page.goto(f"{site}/pt/rules/summary/")
    expect(page.get_by_text("A new release.")).to_be_visible()


@pytest.mark.browser_context_args(service_workers="allow")
def test_a_tab_that_has_kept_one_language_still_keeps_the_next(page, copy):
    with serving(copy / "data", cwd=copy) as site:
        page.goto(f"{site}/pt/")
        page.wait_for_function("() => sessionStorage.keptPages === 'pt'")
        assert is_whole(page.evaluate(CACHED))
        page.goto(f"{site}/it/")
        caches_when(page, lambda caches: any("/it/offline/" in each for each in caches.values()))
