"""Works a panel as a page does: the state is JSON, and the saved data is shared with other tabs."""

import json
import re
from base64 import b64decode, b64encode

from dicebook.classroom import host
from tests.panels import controls_in


class Tab:
    def __init__(self, panel):
        self.panel, self.state = panel, panel.start()
        self.send()

    def send(self, *events):
        shelf, key = self.panel.saves
        before = json.dumps(self.state)
        after = self.panel.advance(self.state, host.current.load(shelf, key), events)
        assert json.dumps(self.state) == before
        self.state = json.loads(json.dumps(after))
        host.current.save(shelf, key, self.state["saved"])

    def control(self, label):
        (found,) = (each for each in controls_in(self.panel.view(self.state)) if each.label == label)
        return found

    def press(self, *labels):
        for label in labels:
            self.send((self.control(label).name, None))

    def fill(self, label, value):
        self.send((self.control(label).name, value))

    def type(self, label, text):
        for end in range(len(text) + 1):
            self.fill(label, text[:end])

    def choose(self, label, words):
        self.fill(label, dict(self.control(label).options)[words])

    def upload(self, data, name="rolls.csv"):
        self.choose("Task", "Paste or upload")
        self.fill("Upload a file", {"name": name, "data": b64encode(data).decode()})

    def download(self, name):
        return b64decode(re.search(f'<a download="{name}" href="data:.*?;base64,(.*?)"', self.page)[1])

    @property
    def page(self):
        return self.panel.html(self.state)

    @property
    def text(self):
        return self.panel.text(self.state)

    @property
    def groups(self):
        return {each["name"]: each["counts"] for each in host.current.load(*self.panel.saves)["groups"]}
