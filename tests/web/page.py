"""A page whose buttons can be pressed, as in a browser with no script."""

import re
from html import unescape
from urllib.parse import urlencode

from django.utils.html import strip_tags


class Page:
    def __init__(self, client, address="", response=None, **query):
        self.client = client
        address = f"{address}?{urlencode(query)}" if query else address
        self._show(response or client.get(address, follow=True))

    def _show(self, response):
        self.response, self.status, self.text = response, response.status_code, response.text
        return self

    def find(self, pattern):
        return [unescape(each) for each in re.findall(pattern, self.text, re.S)]

    def data(self, name):
        """The first value of a `data-` attribute, or None."""
        return next(iter(self.find(f'data-{name}="(.*?)"')), None)

    def value(self, field):
        return self.find(f'<input id="{field}"[^>]*? value="(.*?)"')[0]

    @property
    def words(self):
        return " ".join(unescape(strip_tags(self.text)).split())

    def form(self, button):
        """Its method, its address and its fields. Done sends the text field too."""
        name = "answer" if button == "done" else button
        tag, body = re.search(
            rf'(<form id="{name}-form".*?>)(.*?)</form>', self.text, re.S
        ).groups()
        fields = re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', body)
        if button == "done":
            fields += re.findall(r'<input id="typed"[^>]*? name="(\w+)" value="(.*?)"', self.text)
        address = unescape(re.search(r'(?:action|hx-get)="(.*?)["#]', tag)[1])
        method = "post" if 'method="post"' in tag else "get"
        return method, address, {name: unescape(value) for name, value in fields}

    def press(self, button, **typed):
        method, address, fields = self.form(button)
        return self._show(getattr(self.client, method)(address, fields | typed, follow=True))

    def tap(self, step):
        """What the script sends for one more step."""
        steps = self.find(r'id="step-form".*?name="steps" value="(.*?)"')[0]
        return self.press("step", steps=f"{steps} {step}".strip())

    def follow(self, link):
        address = self.find(f'<a id="{link}"[^>]*? href="(.*?)"')[0]
        return self._show(self.client.get(address, follow=True))
