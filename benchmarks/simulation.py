"""1,000 veteran duels on the command line, in one job and in two. `python -m benchmarks.simulation` runs it alone."""

import json
import subprocess
import sys
import time

from benchmarks.goals import Goal, at_most, faster, print_goals

_GAMES = 1000
# The scenario's own pair, and a pair with more weapons and armor.
_PAIRS = ("skeeter", "firebug"), ("warhawk", "hannibal")


def _timed(cars: tuple[str, str], jobs: int) -> tuple[float, dict[str, object]]:
    command = [sys.executable, "-m", "ballistic", "simulate", *cars, f"--games={_GAMES}", "--seed=1", f"--jobs={jobs}"]
    start = time.perf_counter()
    done = subprocess.run([*command, "--json"], capture_output=True, check=True)
    return time.perf_counter() - start, json.loads(done.stdout)


def report(brief: bool = False) -> list[Goal]:
    goals = []
    print("| Seconds | One job | Two jobs | Median rounds |\n|---|---|---|---|")
    for cars in _PAIRS[:1] if brief else _PAIRS:
        one, facts = _timed(cars, 1)
        two, again = _timed(cars, 2)
        if facts != again:
            raise RuntimeError(f"two jobs gave another result: {again}, not {facts}")
        pair = " and ".join(car.title() for car in cars)
        print(f"| {pair} | {one:.1f} | {two:.1f} | {facts['median_rounds']} |", flush=True)
        goals.append(at_most(f"{_GAMES:,} veteran duels in two jobs: {pair}", two, 30, "s"))
        goals.append(faster(f"Two jobs against one: {pair}", one / two, 1.8))
    return goals


if __name__ == "__main__":
    print_goals(report())
