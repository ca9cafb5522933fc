"""Someone who plays the arena by the controls that its HTML shows."""

import re
from html import unescape
from math import dist

from ballistic.apps.screens import open_screen
from ballistic.arena.geometry import ahead
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState


class Site(MemoryHost):
    def address(self, fragment):
        return f"https://example.org/#{fragment}"


class Player:
    def __init__(self, edition, host=None, fragment="", screen="arena"):
        self.host = host or Site()
        reader = ReaderState(edition, self.host)
        reader.follow(fragment)
        self.screen = open_screen(screen, {}, reader)
        self.screen.follow_link()

    @property
    def fight(self):
        return self.screen.fight

    @property
    def html(self):
        return self.screen.html(live=True)

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", "", self.html)).split())

    def buttons(self):
        found = re.findall(r'data-name="([^"]*)" data-value="([^"]*)"([^>]*)>', self.html)
        return [(unescape(name), unescape(value)) for name, value, rest in found if "aria-disabled" not in rest]

    def offered(self, name):
        return [value for known, value in self.buttons() if known == name]

    def send(self, name, value=""):
        self.screen.handle(name, value)
        assert not self.screen.refusal, self.screen.refusal
        return self

    def tap(self, name, holding=""):
        """The first button on show with that name, whose value holds that text."""
        values = [value for value in self.offered(name) if holding in value]
        assert values, f"no {name} {holding} among {self.buttons()}"
        return self.send(name, holding if holding in values else values[0])

    def drag(self, x, y):
        assert 'data-piece="ghost"' in self.html
        return self.send("ghost", f"{x},{y},0")

    @property
    def cue(self):
        """What the view would send once the film is over."""
        found = re.search(r'data-next="([^"]*)"', self.html)
        return found and found[1]

    def play_on(self):
        assert self.cue
        return self.send("play-on", self.cue)

    def roll(self, *faces):
        for face in faces:
            self.tap("die", str(face))
        return self

    def place(self, name):
        pose = self.fight.pose(name)
        return float(pose.x), float(pose.y), pose.heading

    def put(self, **places):
        self.tap("page", "more").tap("sheet", "referee")
        for name, place in places.items():
            assert f'data-piece="put:{name}"' in self.html
            self.send(f"put:{name}", place)
        return self.tap("sheet")

    def settle(self):
        """Through any dice, as far as the next question of evading, or the computer's turn."""
        while self.fight.pending and not (self.offered("evasion") or self.offered("pause")):
            if spends := self.offered("spend"):
                self.send("spend", spends[-1])
            else:
                self.tap("roll" if self.offered("roll") else "apply")
        return self

    def play_a_turn(self):
        """Head for the next gate or the nearest enemy, around whatever is in the way, and shoot at anyone."""
        state = self.settle().fight.state
        name = state.turn
        if speeds := self.offered("speed"):
            self.send("speed", min(speeds, key=lambda mph: abs(int(mph) - 35)))
        if 'data-piece="ghost"' in self.html and not self.fight.board.on_foot(name):
            self._steer(name)
        for _ in range(2):
            if self.fight.state.over or not (target := re.search(r'class="bears">[^<]* on ([^<]*)\.<', self.html)):
                break
            if self.tap("aim", target[1]).offered("fire"):
                self.tap("fire").settle()
            elif self.offered("sheet"):
                self.tap("sheet")
        if not self.fight.state.over:
            self.tap("next").settle()

    def _steer(self, name):
        x, y, heading = self.place(name)
        board = self.fight.board
        gates = board.arena.scenario.gates
        if gates:
            gate = gates[board.token(name).gates % len(gates)]
            goal = gate.x, gate.y
        else:
            others = [self.place(car.name)[:2] for car in board.cars if car.name != name and not car.wrecked]
            goal = min(others, key=lambda other: dist(other, (x, y)))
        feet = float(board.arena.move.left) or 10
        spots = [ahead((x, y), heading + turn, feet) for turn in range(-180, 180, 20)]
        for spot in sorted(spots, key=lambda spot: dist(spot, goal)):
            if 'class="danger"' not in self.drag(*spot).html:
                return
