"""A page whose buttons can be pressed, as in a browser with no script."""

import re
from html import unescape
from urllib.parse import urlencode

from django.utils.html import strip_tags


class Page:
    def __init__(self, client, address, **query):
        self.client = client
        self._show(client.get(f"{address}?{urlencode(query)}" if query else address, follow=True))

    def _show(self, response):
        self.status, self.text = response.status_code, response.text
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

    def press(self, button, **typed):
        """Sends the button's form. Done sends the text field too, as it stands unless `typed`."""
        name = "answer" if button == "done" else button
        tag, body = re.search(
            rf'(<form id="{name}-form".*?>)(.*?)</form>', self.text, re.S
        ).groups()
        fields = re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', body)
        if button == "done":
            fields += re.findall(r'<input id="typed"[^>]*? name="(\w+)" value="(.*?)"', self.text)
        sent = {name: unescape(value) for name, value in fields} | typed
        address = unescape(re.search(r'hx-(?:get|post)="(.*?)"', tag)[1])
        send = self.client.post if "hx-post" in tag else self.client.get
        return self._show(send(address, sent, follow=True))

    def tap(self, step):
        """What the script sends for one more step."""
        steps = self.find(r'id="step-form".*?name="steps" value="(.*?)"')[0]
        return self.press("step", steps=f"{steps} {step}".strip())

    def follow(self, link):
        address = self.find(f'<a id="{link}"[^>]*? href="(.*?)"')[0]
        return self._show(self.client.get(address, follow=True))
