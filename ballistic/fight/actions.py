"""Every action, in one place to import them from."""

from ballistic.core.lookup import Index
from ballistic.core.nodes import Node
from ballistic.core.plain import plain
from ballistic.core.structure import structure
from ballistic.fight.action import Action
from ballistic.fight.ending import AddLine, CreditKill, End, RemoveLine, SetCareer, SetDeed, SetRates
from ballistic.fight.people import FirstAid, GetIn, GetOut, Reload, Work
from ballistic.fight.rams import HitObject, Ram
from ballistic.fight.referee import Damage, Override, Wound
from ballistic.fight.road import Clear, Cross, Detonate, Drop, Lay, Place, Splash
from ballistic.fight.salvage import Salvage
from ballistic.fight.setting_up import AddCar, AddWalker, RemoveCar, Start
from ballistic.fight.turns import NextTurn, SettleDue
from ballistic.fight.weapons import HandShot, Punch, Shoot
from ballistic.fight.wheel import FaceHazard, SetSpeed, Steer

__all__ = [
    "Action",
    "AddCar",
    "AddLine",
    "AddWalker",
    "Clear",
    "CreditKill",
    "Cross",
    "Damage",
    "Detonate",
    "Drop",
    "End",
    "FaceHazard",
    "FirstAid",
    "GetIn",
    "GetOut",
    "HandShot",
    "HitObject",
    "Lay",
    "NextTurn",
    "Override",
    "Place",
    "Punch",
    "Ram",
    "Reload",
    "RemoveCar",
    "RemoveLine",
    "Salvage",
    "SetCareer",
    "SetDeed",
    "SetRates",
    "SetSpeed",
    "SettleDue",
    "Shoot",
    "Splash",
    "Start",
    "Steer",
    "Work",
    "Wound",
]

ACTIONS: Index[type[Action]] = Index((name, globals()[name]) for name in __all__ if name != "Action")


def action_data(action: Action) -> dict[str, object]:
    return {"action": type(action).__name__, **plain(action)}


def read_action(node: Node) -> Action:
    given = dict(structure(node, Index[Node]))
    name = structure(given.pop("action", node), str, "action")
    kinds = ACTIONS
    if name not in kinds:
        from ballistic.arena.actions import ARENA_ACTIONS

        kinds = Index({**ACTIONS, **ARENA_ACTIONS})
    return structure(node._replace(value=given), kinds.pick("action", name))
