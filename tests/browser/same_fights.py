"""Runs in Pyodide and in CPython: plays fights on every scenario, and gives the whole of each last state."""

from itertools import cycle, islice
from pathlib import Path


def last_states(edition):
    from ballistic.advice.simulation.match import match_of, play
    from ballistic.core.plain import json_text, plain
    from ballistic.core.work import finish

    samples = list(edition.cars)
    lineups = [("duel", pair, 4) for pair in zip(samples, islice(cycle(samples), 5, None), strict=False)]
    lineups += [(key, scenario.cars, 6) for key, scenario in edition.scenarios.items()]
    for seed, (scenario, cars, games) in enumerate(lineups):
        for number in range(games):
            drivers = "veteran" if number else ["rookie", "random"][seed % 2]
            game, played = finish(play(match_of(cars, drivers, scenario, seed, edition), number, edition))
            yield json_text([scenario, cars, number, game, plain(played.board.state)])


if __name__ == "__main__":
    from ballistic.core.edition import unpack
    from ballistic.site.zips import use_zips

    use_zips(lambda name: Path(f"/zips/{name}.zip").symlink_to(f"/bundle/{name}.zip"))
    Path("/bundle/states.txt").write_text("\n".join(last_states(unpack(Path("/bundle/edition.pickle").read_bytes()))))
