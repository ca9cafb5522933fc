"""Reading the released files, and what a fight means in terms that outlast its format."""

import gzip
import json
from pathlib import Path

HERE = Path(__file__).parent


def text_of(name):
    data = (HERE / name).read_bytes()
    return (gzip.decompress(data) if name.endswith(".gz") else data).decode()


def recorded(name):
    return json.loads(text_of(name))


def position(fight):
    state = fight.state
    return {
        "turn": [state.round, state.turn, list(state.order), len(state.due), state.over],
        "cars": {car.name: _car(car) for car in fight.board.cars},
        "walkers": {walker.name: [str(walker.person.hp), walker.person.state] for walker in state.walkers},
        "road": [[laid.patch.load, laid.by] for laid in state.laid],
    }


def _car(car):
    return {
        "cost": str(car.sheet.cost),
        "speed": car.speed,
        "hull": str(car.state.hull),
        "armor": dict(car.state.armor),
        "tires": list(car.state.motion.tires),
        "fires": len(car.state.fires),
        "wounds": [str(person.wounds) for person in car.state.crew],
    }


def dice_entered(fight):
    """Each roll's faces, or the number of handling dice that was chosen. The last roll may be unfinished."""
    if not fight.pending:
        return []
    rolls = [*fight.preview.given, *filter(None, [fight.preview.partial])]
    return [list(roll.faces) or roll.value for roll in rolls]
