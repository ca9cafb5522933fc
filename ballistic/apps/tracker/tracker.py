"""The fight tracker. Every tap gives a new `Fight`, which is saved at once."""

import re
from collections.abc import Mapping

from ballistic.apps.tracker import action_form, store
from ballistic.apps.tracker.view import View
from ballistic.core.dice import RandomDice, Total
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.names import spoken, unknown
from ballistic.core.nodes import node_of
from ballistic.core.numbers import read_whole
from ballistic.fight import actions as do
from ballistic.fight.fight import Fight
from ballistic.fight.files import decoded, fight_json, read_fight
from ballistic.garage.link import link_code, read_link
from ballistic.widgets import controls, house_rules
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import get_design, new_id


class Tracker(View):
    name, title = "fight", "Fight tracker"
    warned: bool

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        super().__init__(reader)
        self.restore(inputs)
        self.damaged = self.cause = ""
        last = reader.host.load(store.OPEN)
        self._take(Fight.new(reader.edition))
        if last and last in store.saved_ids(reader.host):
            self._open(last)

    def restore(self, texts: Mapping[str, str]) -> None:
        for key in texts:
            raise InputError(unknown("input", key, ()))

    def open_fight(self, fight: Fight) -> None:
        """Open it as a new fight, beside those that are saved."""
        self._take(fight)
        self.keeper.save(fight)

    def link(self) -> Mapping[str, str]:
        return {}

    def handle(self, name: str, value: str) -> None:
        self.mistyped, self.typed = self.typed.problem, action_form.Typed()
        super().handle(name, value)
        if name.startswith(house_rules.PREFIX) and not self.fight.state.round:
            super().handle("update", "")
        if self.refusal:
            self.effects.append({"reveal": ".alerts"})

    def act(self, name: str, value: str) -> None:
        if name == "fix" and self.settled and not self.keeper.overtaken:
            self.fight, self.settled = self.settled, None
            self.keeper.save(self.fight)
        if self._look(name, value) or self._keep(name, value):
            return
        if self.keeper.overtaken:
            raise InputError("This fight was changed in another tab. Choose which to go on with.")
        before, fixing, self.fixing = self.fight, self.fixing, ""
        fight = self._roll(value, fixing) if name == "die" else self._play(name, value) or self._set_up(name, value)
        settles = name in ("die", "spend") and _chosen_and_rolled(fight)
        fight, self.settled = (fight.apply(), fight) if settles else (fight, None)
        if fight.state.due and not fight.pending:
            fight = fight.begin(do.SettleDue())
        if fight.pending:
            # An action that cannot even be previewed must never reach the save.
            fight.preview  # noqa: B018
        if fight is not before:
            self.fight = fight
            self.keeper.save(fight)
        if self.settled:
            self._show()
        elif name in ("die", "spend") and fight.preview.after:
            self.effects.append({"reveal": ".top"})
        elif name in ("die", "spend") and len(fight.preview.given) != len(before.preview.given):
            self.effects.append({"reveal": ".so-far li:last-child"})
        elif not name.startswith(("die", "set:", "table:", "link", "update")):
            self._show(looking=self.looking if name in ("begin", "side", "cancel", "overrule") else "")

    def _keep(self, name: str, value: str) -> bool:
        host = self.reader.host
        if name in ("new", "import", "open") and self.keeper.problem and not (self.warned or self.keeper.overtaken):
            self.warned = True
            raise InputError("This fight is not saved. Export it first, or do that again to leave it behind.")
        match name:
            case "new":
                self._take(Fight.new(self.reader.edition))
            case "import" | "copy":
                self._take(
                    read_fight(*controls.uploaded(value), [self.reader.edition]) if name == "import" else self.fight
                )
                self.keeper.save(self.fight)
            case "open":
                self._open(value)
                host.save(store.OPEN, self.keeper.id, host.load(store.OPEN), lambda _: None)
            case "retry":
                self.keeper.save(self.fight)
            case "export":
                self.effects.append({"download": f"fight-{self.keeper.id}.json", "text": fight_json(self.fight)})
            case "rescue":
                self.effects.append({"download": "damaged-fight.json", "text": store.raw_save(host, value)})
            case "delete" if value != self.keeper.id:
                for key in store.keys_of(host, value):
                    host.save(key, None, host.load(key), lambda _: self.reader.redraw())
            case _:
                return False
        return True

    def _play(self, name: str, value: str) -> Fight | None:
        fight = self.fight
        match name:
            case "begin":
                action = do.read_action(node_of(decoded(value, "the action"), "the action"))
                return fight.begin(action_form.labeled(action, fight.board))
            case "side":
                return fight.begin(do.Damage(self.looking, value))
            case "spend":
                return fight.spend(read_whole(value))
            case "apply":
                if self.mistyped:
                    raise InputError(self.mistyped)
                applied = fight.apply()
                if fight.pending and isinstance(shot := fight.pending.action, do.Shoot) and shot.weapon.isdecimal():
                    self.shots[shot.car] = shot
                return applied
            case "overrule":
                return fight.overrule()
            case "cancel":
                return fight.cancel()
            case "next":
                return fight.do(do.NextTurn())
            case "undo" | "redo":
                return fight.undo() if name == "undo" else fight.redo()
        return self._type(name, value) if name.startswith("set:") else None

    def _set_up(self, name: str, value: str) -> Fight:
        fight, reader = self.fight, self.reader
        # Until the roll for order, a fight follows the reader's rules.
        if (name == "update" or not fight.state.round) and not fight.plays_by(reader.edition):
            fight = fight.update(reader.edition) if fight.steps else Fight.new(reader.edition)
        match name.partition(":"):
            case "update", _, _:
                return fight
            case "start", _, _:
                return fight.begin(do.Start())
            case "remove", _, _:
                return fight.do(do.RemoveCar(value))
            case "table", _, key:
                return fight.do(do.Override("", key, value))
            case "add", _, _:
                cars = [get_design(value, reader.host, reader.edition).car]
            case "link", _, _:
                code = re.search(r"car\.code=([^&]*)", value)
                cars = [read_link(code[1] if code else value, fight.edition)]
            case "car-file", _, _:
                from ballistic.garage.files import parse_cars  # YAML is slow to import

                cars = list(parse_cars(*controls.uploaded(value), fight.edition))
            case _:
                raise InputError(f"The fight tracker has no control named {name}.")
        if not cars or (len(cars) > 1 and fight.state.round):
            raise InputError(
                "Once the fight has begun, add one car at a time." if cars else "That file has no cars in it."
            )
        self._show()
        if len(cars) == 1:
            return fight.begin(do.AddCar(link_code(cars[0], fight.edition)))
        for car in cars:
            fight = fight.add(car)
        return fight

    def _roll(self, key: str, fixing: str) -> Fight:
        fight = self.fight
        if fixing:
            roll, _, die = fixing.partition(".")
            face = RandomDice().faces(1)[0] if key == "random" else int(key) if key.isdecimal() else 0
            return fight.correct(read_whole(roll), read_whole(die), face, generated=key == "random") if face else fight
        match key:
            case "back":
                return fight.back()
            case "clear":
                return fight.restart(fight.pending.action) if fight.pending else fight
            case "random":
                return fight.roll()
        return fight.enter(Total(read_whole(key[1:])) if key.startswith("=") else read_whole(key)) if key else fight

    def _type(self, name: str, text: str) -> Fight:
        """A box keeps what was typed. While that cannot be read, the action stays as it was."""
        fight, key = self.fight, name.removeprefix("set:").removesuffix(controls.STEP)
        if not fight.pending:
            raise InputError("No action is under way.")
        try:
            text = (
                action_form.stepped(fight.pending.action, key, text, fight.board)
                if name.endswith(controls.STEP)
                else text
            )
            fight = fight.restart(action_form.with_field(fight.pending.action, key, text, fight.board))
            self.typed = action_form.Typed(key, text)
        except BallisticError as error:
            self.typed = action_form.Typed(key, text, f"{spoken(key)}: {error}.")
        return fight

    def _take(self, fight: Fight, keeper: store.Keeper | None = None) -> None:
        self.keeper = keeper or store.Keeper(self.reader.host, new_id(), self.reader.redraw)
        self.fight, self.typed, self.warned = fight, action_form.Typed(), False
        self.shots = {}
        self.declined = self.settled = None
        self.page = self.looking = self.fixing = self.deleting = self.mistyped = self.damaged = ""
        self.back = 0

    def _open(self, fight_id: str) -> None:
        if fight_id not in store.saved_ids(self.reader.host):
            raise InputError("That fight is no longer saved here.")
        keeper = store.Keeper(self.reader.host, fight_id, self.reader.redraw)
        try:
            self._take(keeper.load(self.reader.edition), keeper)
        except BallisticError as error:
            self.damaged, self.cause = fight_id, str(error)


def _chosen_and_rolled(fight: Fight) -> bool:
    """What is due takes one tap. If that went on choosing handling dice, the last die applies it."""
    if not (fight.pending and isinstance(fight.pending.action, do.SettleDue) and fight.preview.after):
        return False
    return any(given.source == "chosen" for given in fight.preview.given)
