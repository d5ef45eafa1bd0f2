"""The things a learner does on a page."""

from contextlib import contextmanager

from playwright.sync_api import expect


class Learner:
    def __init__(self, page, root="#exercise"):
        self.page, self.root = page, page.locator(root)
        self.errors = []
        self.board = self.root.locator(".board")
        self.verdict = self.root.locator("[data-verdict]")
        self.announcement = page.get_by_role("status")
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def open(self, key, language="en"):
        path, _, query = key.partition("?")
        self.page.goto(f"/{language}/learn/{path}/?{query}".rstrip("?"))

    def centre(self, point):
        """Nobody can aim at a board before it is painted, and Chromium drops such a tap."""
        return self.root.locator(f".place[data-point='{point}'] .hit-area").evaluate(
            """async area => {
                await new Promise(painted =>
                    new PerformanceObserver(painted).observe({type: "paint", buffered: true}));
                const box = area.getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }"""
        )

    def tap(self, *points):
        """As fast as fingers go, without waiting for the board."""
        for point in points:
            self.page.touchscreen.tap(*self.centre(point))

    @contextmanager
    def finger_on(self, point):
        """A tap that lasts as long as the block. Only Chromium can be made to do this."""
        x, y = self.centre(point)
        devtools = self.page.context.new_cdp_session(self.page)
        touch = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        devtools.send("Input.dispatchTouchEvent", touch)
        yield
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def choose_from_menu(self, name):
        self.root.locator(".menu > summary").click()
        self.root.locator(".menu .options").get_by_text(name).click()

    def switch_to(self, language):
        self.page.locator("#languages summary").click()
        self.page.locator("#languages").get_by_role("link", name=language).click()

    def settle(self):
        expect(self.page.locator("#exercise[aria-busy]")).to_have_count(0)

    def sees_verdict(self, verdict, rule=None):
        expect(self.verdict).to_have_attribute("data-verdict", verdict)
        if rule:
            expect(self.verdict).to_have_attribute("data-rule", rule)

    def sees_position(self, text):
        expect(self.board).to_have_attribute("data-position", text)
