"""A browser that takes WebDriver's commands, for those that Playwright cannot drive."""

import os
import time
from abc import ABC, abstractmethod
from contextlib import suppress

PAUSE = 0.2
TRIES = int(int(os.environ.get("PATIENCE", 240)) / PAUSE)


class NotYetError(Exception):
    """The browser refused a command, or is not there to take it."""


def eventually(attempt):
    for _ in range(TRIES):
        with suppress(NotYetError):
            return attempt()
        time.sleep(PAUSE)
    return attempt()


class Driven(ABC):
    @abstractmethod
    def do(self, path, **body):
        """The value of the command at that path under the session's."""

    def on(self, xpath, action, **body):
        def attempt():
            (element,) = self.do("/element", using="xpath", value=xpath).values()
            return action and self.do(f"/element/{element}/{action}", **body)

        return eventually(attempt)

    def tap(self, name):
        named = f'[contains(., "{name}") or @aria-label="{name}"]'
        xpath = f"(//*[self::a or self::button]{named})[last()]"
        self.on(xpath, None)
        # The driver's own clicks miss what lies under a sticky bar.
        centre = "arguments[0].scrollIntoView({block: 'center'})"
        element = self.do("/element", using="xpath", value=xpath)
        self.do("/execute/sync", script=centre, args=[element])
        time.sleep(0.5)  # or it would be the second half of a double tap
        self.on(xpath, "click")

    def type(self, label, text):
        self.on(f'//input[@aria-label="{label}"]', "value", text=text)

    def sees(self, text):
        def attempt():
            shown = self.do("/execute/sync", script="return document.body.textContent", args=[])
            if text not in (shown or ""):  # None while it reloads
                raise NotYetError(text, " ".join(str(shown).split()))

        eventually(attempt)

    def upload(self, button, file):
        """WebDriver cannot work a file chooser, so the input is kept from opening one."""
        self.do(
            "/execute/sync", script="document.getElementById('picker').click = () => {}", args=[]
        )
        self.tap(button)
        self.on('//input[@id="picker"]', "value", text=str(file))
