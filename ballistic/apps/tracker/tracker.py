"""The fight tracker. Every tap gives a new `Fight`, which is saved at once."""

import re
from collections.abc import Mapping

from ballistic.apps.tracker import action_form, store
from ballistic.apps.tracker.view import View
from ballistic.core.dice import Entry, RandomDice
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.house_rules import HouseRules
from ballistic.core.json_files import decoded
from ballistic.core.names import spoken
from ballistic.core.nodes import node_of
from ballistic.core.numbers import read_whole
from ballistic.fight import actions as do
from ballistic.fight.fight import Fight
from ballistic.fight.files import fight_json, read_fight
from ballistic.garage.link import link_code, read_link
from ballistic.garage.reading import built_under, carried_rules, read_cars
from ballistic.widgets import links
from ballistic.widgets.events import Command, DieKey, Event, Set, Step, Upload
from ballistic.widgets.fields import Typed
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import get_design, new_id


class Tracker(View):
    name = "fight"
    title = "Fight tracker"
    pad = "die"
    uploads = ("import", "car-file")
    warned: bool
    has_arena = False

    def __init__(self, reader: ReaderState, inputs: Mapping[str, str]) -> None:
        super().__init__(reader)
        self.restore(inputs)
        self.cause = ""
        self._resume()

    def open_fight(self, fight: Fight) -> None:
        """Open it as a new fight, beside those that are saved."""
        if bool(fight.state.arena) == self.has_arena:
            self._take(fight)
            self.keeper.save(fight)
        else:
            store.Keeper(self.reader.host, new_id(), self.reader.redraw).save(fight)
            self.elsewhere = ", ".join(fight.state.names) or "That fight"

    def handle(self, name: str, value: str) -> None:
        self.mistyped = self.typed.problem
        super().handle(name, value)

    def rules_changed(self) -> None:
        if not self.fight.state.round:
            self.act(Command("update"))

    def refused(self) -> None:
        self.reveal(".alerts")

    def act(self, event: Event) -> None:
        match event:
            case Command("fix") if self.settled and not self.keeper.overtaken:
                self.fight = self.settled
                self.settled = None
                self.keeper.save(self.fight)
            case Upload("import", contents, file_name):
                self._warn_if_unsaved()
                try:
                    self.open_fight(read_fight(contents, file_name, [self.reader.edition]))
                except ModuleNotFoundError:
                    # Only the arena's page has the code to read an action that is under way there.
                    raise InputError("That fight has an arena, so import it on the arena's page.") from None
                return
        if isinstance(event, Command) and (self._look(event.name, event.value) or self._keep(event.name, event.value)):
            return
        if self.keeper.overtaken:
            raise InputError("This fight was changed in another tab. Choose which to go on with.")
        before = self.fight
        fight = self._played(event)
        rolling = isinstance(event, DieKey) or (isinstance(event, Command) and event.name == "spend")
        if rolling and _chosen_and_rolled(fight):
            fight, self.settled = fight.apply(), fight
        else:
            self.settled = None
        if fight.state.due and not fight.pending:
            fight = fight.begin(do.SettleDue())
        if fight.pending:
            # An action that cannot even be previewed must never reach the save.
            fight.preview  # noqa: B018
        if fight is not before:
            self.fight = fight
            self.keeper.save(fight)
        self._follow(event, before, rolling)

    def _follow(self, event: Event, before: Fight, rolling: bool) -> None:
        """Bring what has changed into view. Whoever is typing or rolling is otherwise left where they are."""
        if self.settled:
            self._show()
        elif rolling and self.fight.preview.after:
            self.reveal(".top")
        elif rolling and len(self.fight.preview.given) != len(before.preview.given):
            self.reveal(".so-far li:last-child")
        else:
            match event:
                case Command("begin" | "side" | "cancel" | "overrule"):
                    self._show(looking=self.looking)
                case Command(name) | Upload(name) if name not in ("table", "link", "update"):
                    self._show()

    def _warn_if_unsaved(self) -> None:
        if self.keeper.problem and not (self.warned or self.keeper.overtaken):
            self.warned = True
            raise InputError("This fight is not saved. Export it first, or do that again to leave it behind.")

    def _keep(self, name: str, value: str) -> bool:
        """The taps that open, save and delete fights."""
        host = self.reader.host
        match name:
            case "new":
                self._warn_if_unsaved()
                self._take(Fight.new(self.reader.edition))
                self._mark_open(self.keeper.id)
            case "copy":
                self.open_fight(self.fight)
            case "open":
                self._warn_if_unsaved()
                self._open(value)
                self._mark_open(value if self.elsewhere else self.keeper.id)
            case "retry":
                self.keeper.save(self.fight)
            case "export":
                self.effects.append({"download": f"fight-{self.keeper.id}.json", "text": fight_json(self.fight)})
            case "rescue":
                self.effects.append({"download": "damaged-fight.json", "text": store.raw_save(host, value)})
            case "delete" if value != self.keeper.id:
                from ballistic.widgets.bin import discard  # seldom wanted

                discard(
                    self.reader, store.keys_of(host, value), f"Deleted the fight “{store.summary(host, value).title}”"
                )
            case _:
                return False
        return True

    def _mark_open(self, fight_id: str) -> None:
        """A new fight has no save until something happens in it, but a reload must not go back to the last."""
        host = self.reader.host
        host.save(store.OPEN, fight_id, host.load(store.OPEN), lambda _: None)

    def _played(self, event: Event) -> Fight:
        """The fight after an event."""
        fight = self.fight
        fixing = self.fixing
        self.fixing = ""
        match event:
            case DieKey(key):
                return self._corrected(key, fixing) if fixing else self._rolled(key)
            case Set() | Step():
                return self._type(event)
            case Command("begin", value):
                action = do.read_action(node_of(decoded(value, "the action"), "the action"))
                return fight.begin(action_form.labeled(action, fight.board))
            case Command("side", side):
                return fight.begin(do.Damage(self.looking, side))
            case Command("spend", dice):
                return fight.spend(read_whole(dice))
            case Command("apply"):
                if self.mistyped:
                    raise InputError(self.mistyped)
                return fight.apply()
            case Command("overrule"):
                return fight.overrule()
            case Command("cancel"):
                return fight.cancel()
            case Command("next"):
                return fight.do(do.NextTurn())
            case Command("undo"):
                return _stepped_back(fight)
            case Command("redo"):
                return fight.redo()
        return self._set_up(event)

    def _set_up(self, event: Event) -> Fight:
        fight = self.fight
        reader = self.reader
        updating = isinstance(event, Command) and event.name == "update"
        # Until the roll for order, a fight follows the reader's rules. A league's keeps the league's.
        if (updating or not fight.state.round) and not (fight.state.fixture or fight.plays_by(self.rules)):
            try:
                fight = fight.update(self.rules) if fight.steps or fight.state.arena else Fight.new(reader.edition)
            except BallisticError as error:
                reader.notice = f"This fight keeps its own rules, as it does not fit the book's: {error}"
        match event:
            case Command("update"):
                return fight
            case Command("start"):
                return fight.begin(do.Start())
            case Command("remove", value):
                return fight.do(do.RemoveCar(value))
            case Command("table", value, key):
                return fight.do(do.Override("", key, value))
            case Command("add", value):
                cars = [get_design(value, reader.host, reader.edition).car]
            case Command("link", value):
                code = re.search(r"car\.code=([^&]*)", value)
                cars = [read_link(code[1] if code else value, fight.edition)]
                link = links.read_link(value.partition("#")[2].strip())
                self._compare_rules(link.rules if link and not link.named else None, fight)
            case Upload("car-file", contents, file_name):
                from ballistic.core.reader import read_yaml  # YAML is slow to import

                file = read_yaml(contents, file_name)
                cars = list(read_cars(file, fight.edition))
                self._compare_rules(carried_rules(file, reader.published, reader.host.absent), fight)
            case _:
                raise self.unknown(event)
        if not cars:
            raise InputError("That file has no cars in it.")
        if len(cars) > 1 and fight.state.round:
            raise InputError("Once the fight has begun, add one car at a time.")
        self._show()
        if len(cars) == 1:
            return fight.begin(do.AddCar(link_code(cars[0], fight.edition)))
        for car in cars:
            fight = fight.add(car)
        return fight

    def _compare_rules(self, rules: HouseRules | None, fight: Fight) -> None:
        """A car that brings its own house rules still fights by the fight's."""
        if rules and (notes := built_under(fight.edition, self.reader.edition_under(rules))):
            self.reader.notice = f"{notes[0]} This fight's rules apply. To keep the car's, open it in the builder."

    def _corrected(self, key: Entry | str, fixing: str) -> Fight:
        face = RandomDice().faces(1)[0] if key == "random" else key
        if not isinstance(face, int):
            return self.fight
        roll, _, die = fixing.partition(".")
        return self.fight.correct(read_whole(roll), read_whole(die), face, generated=key == "random")

    def _rolled(self, key: Entry | str) -> Fight:
        fight = self.fight
        match key:
            case "back":
                return fight.back()
            case "clear" if fight.pending:
                return fight.restart(fight.pending.action)
            case "random":
                return fight.roll()
        return fight if isinstance(key, str) else fight.enter(key)

    def _type(self, event: Set | Step) -> Fight:
        """A box keeps what was typed. While that cannot be read, the action stays as it was."""
        fight = self.fight
        if not fight.pending:
            raise InputError("No action is under way.")
        action = fight.pending.action
        change = action_form.stepped(action, event, fight.board) if isinstance(event, Step) else event
        self.typed = Typed(change.field, change.text)
        try:
            return fight.restart(action_form.with_field(action, change, fight.board))
        except BallisticError as error:
            self.typed = Typed(change.field, change.text, f"{spoken(change.field)}: {error}.")
            return fight

    def _take(self, fight: Fight, keeper: store.Keeper | None = None) -> None:
        self.keeper = keeper or store.Keeper(self.reader.host, new_id(), self.reader.redraw)
        self.fight = fight
        self.typed = Typed()
        self.warned = False
        self.declined = self.settled = None
        self.page = self.looking = self.replying = self.fixing = self.mistyped = self.damaged = ""
        self.back = 0
        self.elsewhere = ""

    def _resume(self) -> None:
        host = self.reader.host
        last = host.load(store.OPEN)
        self._take(Fight.new(self.reader.edition))
        if last and last in store.saved_ids(host):
            self._open(last)
        if self.elsewhere:
            self._open_latest()

    def _open_latest(self) -> None:
        """The last fight that was open belongs to the other page, so this page takes up its own newest."""
        host = self.reader.host
        saved = {key: store.summary(host, key) for key in store.saved_ids(host)}
        dates = {key: it.date for key, it in saved.items() if it.arena == self.has_arena}
        elsewhere = "" if self.has_arena else self.elsewhere
        if dates:
            self._open(max(dates, key=lambda key: dates[key]))
        self.elsewhere = elsewhere

    def _open(self, fight_id: str) -> None:
        if fight_id not in store.saved_ids(self.reader.host):
            raise InputError("That fight is no longer saved here.")
        summary = store.summary(self.reader.host, fight_id)
        self.elsewhere = summary.title if summary.date and summary.arena != self.has_arena else ""
        if self.elsewhere:
            return
        keeper = store.Keeper(self.reader.host, fight_id, self.reader.redraw)
        try:
            self._take(keeper.load(self.reader.edition), keeper)
        except BallisticError as error:
            self.damaged, self.cause = fight_id, str(error)


def _stepped_back(fight: Fight) -> Fight:
    """Take back one thing: the last die or choice, or else the action under way, or else the last step."""
    if fight.pending and (fight.preview.given or fight.preview.partial):
        return fight.back()
    # What is due cannot be canceled, as it would only come up again.
    if fight.pending and not isinstance(fight.pending.action, do.SettleDue):
        return fight.cancel()
    return fight.reopen()


def _chosen_and_rolled(fight: Fight) -> bool:
    """What is due takes one tap. If that went on choosing handling dice, the last die applies it."""
    if not (fight.pending and isinstance(fight.pending.action, do.SettleDue) and fight.preview.after):
        return False
    return any(given.source == "chosen" for given in fight.preview.given)
