"""Stopwatches: in the page, in Python, and around a command."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable

# Script for a page: `timed(root, act)` runs from `act` until the finished answer is laid out, and adds the work of
# painting the next frame. The idle wait for that frame belongs to the screen, and is left out.
STOPWATCH = """async function timed(root, act) {
  const place = root.parentNode;
  const start = performance.now();
  act();
  do await new Promise((done) => place.addEventListener("painted", done, { once: true }));
  while (place.hasAttribute("aria-busy") || root.querySelector("[data-resume]"));
  root.offsetHeight;
  const laidOut = performance.now() - start;
  const { port1, port2 } = new MessageChannel();
  const frame = await new Promise((begun) => requestAnimationFrame(() => begun(performance.now())));
  await new Promise((ended) => ((port1.onmessage = ended), port2.postMessage(null)));
  port1.close();
  return laidOut + performance.now() - frame;
}"""


def in_page(parameters: str, body: str) -> str:
    """A function for Playwright to evaluate, which can use the stopwatch."""
    return f"async ({parameters}) => {{ {STOPWATCH} {body} }}"


def in_python(action: Callable[[int], object], times: int) -> list[float]:
    """The milliseconds of each call. `action` is told which call it is."""
    spent = []
    for turn in range(times):
        start = time.perf_counter()
        action(turn)
        spent.append((time.perf_counter() - start) * 1000)
    return spent


def on_command_line(*arguments: str) -> float:
    """The median milliseconds of three runs."""

    def run(_: int) -> None:
        done = subprocess.run([sys.executable, "-m", "ballistic", *arguments], capture_output=True, text=True)
        if done.stderr and done.returncode:
            raise RuntimeError(f"a refusal would flatter the figure: {done.stderr}")

    return statistics.median(in_python(run, 3))
