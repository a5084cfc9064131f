"""A tab that can really go into the background.

Playwright keeps each of its own pages visible and focused, so this one is worked by DevTools alone.
"""

import itertools
import json
import time
from contextlib import contextmanager

from tests.browser.driver import PATIENCE_SECONDS


class PlainTab:
    def __init__(self, devtools, context):
        self._devtools, self._context = devtools, context
        self._numbers, self._replies = itertools.count(1), {}
        self.errors = []
        self._target = self._open()
        devtools.on("Target.receivedMessageFromTarget", self._receive)
        self._session = devtools.send("Target.attachToTarget", self._target)
        self.send("Runtime.enable")
        self.send("Page.enable")

    def send(self, method, **params):
        number = next(self._numbers)
        message = json.dumps({"id": number, "method": method, "params": params})
        self._devtools.send("Target.sendMessageToTarget", {**self._session, "message": message})
        self._wait(lambda: number in self._replies, method)
        reply = self._replies.pop(number)
        assert "error" not in reply and "exceptionDetails" not in reply["result"], reply
        return reply["result"]

    def evaluate(self, script):
        answer = self.send("Runtime.evaluate", expression=script, returnByValue=True)
        return answer["result"].get("value")

    def wait_for(self, script):
        self._wait(lambda: self.evaluate(f"Boolean({script})"), script)

    def click(self, x, y):
        for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    @contextmanager
    def behind_another(self):
        other = self._open()
        self.wait_for("document.hidden")
        yield
        self._devtools.send("Target.activateTarget", self._target)
        self._devtools.send("Target.closeTarget", other)
        self.wait_for("!document.hidden")

    def _open(self):
        return self._devtools.send("Target.createTarget", {"url": "about:blank", **self._context})

    def _receive(self, event):
        message = json.loads(event["message"])
        if "id" in message:
            self._replies[message["id"]] = message
        elif message["method"] == "Runtime.exceptionThrown" or (
            message["params"].get("type") == "error"
        ):
            self.errors.append(message["params"])

    def _wait(self, condition, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            time.sleep(0.01)
            self._devtools.send("Browser.getVersion")  # Playwright delivers events only in a call


@contextmanager
def plain_tab(browser):
    devtools = browser.new_browser_cdp_session()
    context = devtools.send("Target.createBrowserContext")
    try:
        yield PlainTab(devtools, context)
    finally:
        devtools.send("Target.disposeBrowserContext", context)
