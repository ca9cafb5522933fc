"""1,000 veteran duels on the command line, in one job and in two. `python -m benchmarks.simulation` runs it alone."""

import gc
import json
import subprocess
import sys
import time
from math import ceil

from benchmarks.drivers import SEED, armed_samples, mirror_duels
from benchmarks.goals import Goal, at_most, faster, print_goals

_GAMES = 1000
# The scenario's own pair, and a pair with more weapons and armor.
_PAIRS = ("skeeter", "firebug"), ("warhawk", "hannibal")


def _timed(cars: tuple[str, str], jobs: int) -> tuple[float, dict[str, object]]:
    command = [sys.executable, "-m", "ballistic", "simulate", *cars, f"--games={_GAMES}", "--seed=1", f"--jobs={jobs}"]
    start = time.perf_counter()
    done = subprocess.run([*command, "--json"], capture_output=True, check=True)
    return time.perf_counter() - start, json.loads(done.stdout)


def cpu_a_duel() -> float:
    """Milliseconds, over 1,000 mirror duels of all the armed samples, collecting garbage as the command does."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    start = time.process_time()
    games = mirror_duels("veteran", ceil(_GAMES / len(armed_samples())), SEED)
    spent = time.process_time() - start
    gc.set_threshold(*usual)
    return spent * 1000 / len(games)


def report(brief: bool = False) -> list[Goal]:
    goals = [] if brief else [at_most("A veteran duel's processor time, over the samples", cpu_a_duel(), 55, "ms")]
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
