"""Chromium over the bare DevTools protocol. Under Playwright a page keeps each response, which counts as memory."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import IO, Any

from benchmarks.browser import FLAGS

# Chromium reads messages from descriptor 3, and writes them to 4.
_PIPED = 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1'


class DevTools:
    def __init__(self, to_browser: IO[bytes], from_browser: IO[bytes]) -> None:
        self.to_browser = to_browser
        self.from_browser = from_browser
        self._ids = count(1)

    def send(self, method: str, tab: str | None = None, **params: object) -> Any:
        number = next(self._ids)
        message = {"id": number, "method": method, "params": params} | ({"sessionId": tab} if tab else {})
        self.to_browser.write(json.dumps(message).encode() + b"\0")
        self.to_browser.flush()
        while (reply := self._receive()).get("id") != number:
            pass
        if "error" in reply or "exceptionDetails" in reply["result"]:
            raise RuntimeError(f"{method}: {reply}")
        return reply["result"]

    def _receive(self) -> Any:
        text = bytearray()
        while (byte := self.from_browser.read(1)) not in (b"\0", b""):
            text += byte
        return json.loads(text)

    @contextmanager
    def tab(self, url: str) -> Iterator[str]:
        target = self.send("Target.createTarget", url="about:blank")["targetId"]
        tab = self.send("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        self.send("Page.navigate", tab, url=url)
        yield tab
        self.send("Target.closeTarget", targetId=target)

    def evaluate(self, tab: str, expression: str) -> None:
        stuck = 'new Promise((_, fail) => setTimeout(fail, 120_000, new Error("stuck")))'
        self.send("Runtime.evaluate", tab, expression=f"Promise.race([{expression}, {stuck}])", awaitPromise=True)


@contextmanager
def bare_chromium(program: str) -> Iterator[DevTools]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        own = "--headless", "--no-sandbox", "--remote-debugging-pipe", "--window-size=1280,720"
        command = ["sh", "-c", _PIPED, "sh", program, *own, *FLAGS, f"--user-data-dir={profile}"]
        # Chromium ends when its pipe closes.
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as browser:
            assert browser.stdin and browser.stdout
            yield DevTools(browser.stdin, browser.stdout)
