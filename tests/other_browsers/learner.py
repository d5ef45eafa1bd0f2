"""The things a learner does on a page, with the browser's real pointer."""

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_IN_SECONDS = 20


class Learner:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def open(self, path):
        self.driver.get(self.site + path)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, f"[data-exercise] {selector}")

    def wait_until(self, condition, failure):
        wait = WebDriverWait(
            self.driver,
            PATIENCE_IN_SECONDS,
            poll_frequency=0.05,
            ignored_exceptions=[StaleElementReferenceException],
        )
        return wait.until(lambda _: condition(), failure)

    def place(self, point):
        return self.find(f"[data-point='{point}'] .hit-area")

    def position(self):
        return self.find("svg[data-position]").get_dom_attribute("data-position")

    def click(self, point):
        ActionChains(self.driver).click(self.place(point)).perform()

    def tap(self, origin, target):
        self.click(origin)
        self.click(target)

    def drag(self, origin, target):
        ActionChains(self.driver).drag_and_drop(self.place(origin), self.place(target)).perform()

    def play(self, gesture, origin, target):
        """Makes a legal move, and waits for the board to show it."""
        before = self.position()
        gesture(self, origin, target)
        self.wait_until(lambda: self.position() != before, f"{origin}/{target} was not played")

    def press_main_button(self):
        # A new main button ignores the pointer for a moment, against double taps.
        self.wait_until(
            lambda: self.find("[data-main]").value_of_css_property("pointer-events") != "none",
            "The main button ignores the pointer",
        )
        ActionChains(self.driver).click(self.find("[data-main]")).perform()

    def verdict(self, attribute="data-verdict"):
        return self.wait_until(
            lambda: self.find("[data-verdict]").get_dom_attribute(attribute),
            f"No verdict with {attribute} came",
        )

    def path_after_leaving(self, path):
        self.wait_until(lambda: path not in self.driver.current_url, f"Still at {path}")
        return self.driver.current_url.removeprefix(self.site)
