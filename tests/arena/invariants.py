"""What must hold after every step of a fight in an arena, and at its end. Shapely judges the geometry."""

from collections import Counter
from functools import lru_cache

from shapely import MultiPoint, Polygon

from ballistic.arena.actions import FireAt
from ballistic.arena.goals import round_limit
from ballistic.arena.shapes import box_of, near
from ballistic.arena.world import pose_of, world_of
from ballistic.fight.actions import Drop
from ballistic.fight.board import fighting
from ballistic.fight.ending import statement
from ballistic.fight.validation import check_board

# Places are stored to a hundredth of a foot, so a path may cut that far into what it only brushes.
BRUSH = 0.02
polygon = lru_cache(maxsize=512)(Polygon)


def check_space(before, after):
    world = world_of(after)
    bodies = [*world.vehicles, *world.people]
    old = world_of(before)
    unmoved = {it.polygon for it in (*old.vehicles, *old.people)}
    for body in (it for it in bodies if it.polygon not in unmoved):
        for other in near([*bodies, *world.walls], body.box):
            shared = 0 if other is body else polygon(body.polygon).intersection(polygon(other.polygon)).area
            assert shared < 1e-5, f"{body.name} overlaps {other.name}"
        west, south, east, north = body.box
        inside = min(west, south) > -BRUSH and east < world.map.width + BRUSH and north < world.map.height + BRUSH
        assert inside or not world.map.walled, f"{body.name} is outside the wall"
    at = {token.name: token.at for token in before.arena.tokens}
    for trail in after.arena.trails:
        assert at.get(trail.name, trail.start) == trail.start, f"{trail.name} jumps"
        at[trail.name] = trail.end
        if trail.kind != "place" and not trail.turned:
            corners = [*world.outline(trail.name, pose_of(trail.start)), *world.outline(trail.name, pose_of(trail.end))]
            for wall in near(world.walls, box_of(corners)):
                swept = MultiPoint(corners).convex_hull
                cut = swept.intersects(polygon(wall.polygon)) and swept.buffer(-BRUSH).intersects(polygon(wall.polygon))
                assert not cut, f"{trail} passes through {wall.name}"
    assert all(at.get(token.name, token.at) == token.at for token in after.arena.tokens), "a move left no trail"


def check_figures(before, after, action):
    """For a player's action. The referee's may mend or add anything."""
    move = after.arena.move
    assert 0 <= move.left <= move.feet and move.wait >= 0
    assert before.state.round <= after.state.round <= round_limit(after)
    most_points = max(kind.points for kind in after.edition.turn.actions.values())
    for was, entrant in zip(before.state.cars, after.state.cars, strict=True):
        old = was.state
        new = entrant.state
        if new is old:
            continue
        car = after.car(entrant.name)
        assert new.hull <= old.hull and not (car.wrecked and car.speed)
        assert car.junk == (new.hull <= after.edition.combat.wrecks.junk_at)
        assert all(0 <= hp <= old.armor[side] for side, hp in new.armor.items())
        assert all(0 <= hp <= had for hp, had in zip(new.motion.tires, old.motion.tires, strict=True))
        assert max(new.points_spent) <= most_points, f"{car.name} has overspent its action points"
        assert new.dice_spent <= max(car.sheet.handling_dice, car.sheet.dirt_handling_dice, 1) + new.reflex_dice
        assert car.speed <= before.car(car.name).speed or car.name == before.state.turn, "it sped up out of turn"
        assert entrant.hit_by != car.name
        if new.parts != old.parts:
            _check_parts(car, old, _shooter(action) == car.name)
    if after.state.walkers or isinstance(action, FireAt):
        assert not _hand_rounds(after) - _hand_rounds(before), "hand weapons have gained rounds"
    outside = {(walker.car, walker.seat) for walker in after.state.walkers if walker.car}
    assert outside == {(car.name, seat) for car in after.state.cars for seat in car.state.gone}


def _shooter(action):
    return action.who if isinstance(action, FireAt) else action.car if isinstance(action, Drop) else ""


def _check_parts(car, old, shooting):
    """Rounds leave a weapon only as it is fired, within its rate of fire, or as it is destroyed."""
    for item, was, part in zip(car.sheet.items, old.parts, car.state.parts, strict=True):
        assert 0 <= part.hp <= was.hp and 0 <= part.shell <= was.shell and part.spent >= was.spent
        assert all(0 <= left <= had for left, had in zip(part.rounds, was.rounds, strict=True))
        if part.hp:
            used = sum(was.rounds) - sum(part.rounds)
            assert used == (part.fired - was.fired if shooting and item.lots else 0), f"{item.name} lost {used} rounds"
            assert part.fired <= (item.rof or 1), f"{item.name} is over its rate of fire"


def _hand_rounds(board):
    """By the kind of weapon, wherever their owners are."""
    hands = [held for walker in board.state.walkers for held in walker.hands]
    for car in board.state.cars:
        hands += [held for seat, own in enumerate(car.state.hands) if seat not in car.state.gone for held in own]
    rounds = Counter()
    for held in hands:
        rounds[held.id] += held.stock().total()
    return rounds


def check_end(start, end):
    check_board(end)
    assert end.state.over
    assert not end.arena.timed_out or end.state.round == round_limit(end)
    places = [car.books.place for car in end.state.cars if car.books.place]
    assert len(set(places)) == len(places)
    standing = [car.name for car in end.cars if fighting(car) and not end.token(car.name).left]
    if end.arena.scenario.goal == "last-car" and len(standing) == 1 and not end.arena.timed_out:
        assert end.entrant(standing[0]).books.place == 1
    kills = sum(car.books.events.get("kills", 0) + car.books.events.get("foot-kills", 0) for car in end.state.cars)
    assert kills <= sum(not fighting(car) for car in end.cars)
    for car in end.cars:
        _check_money(start.car(car.name), car, end)


def _check_money(new, car, end):
    """Only the winner is paid. A car that is not written off pays for what it fired, and for no more than it has."""
    result = statement(end, car.name)
    amounts = [term.value for term in result.money.terms]
    assert result.cash_after == (None if result.unpriced else result.cash_before + sum(amounts))
    assert any(amount > 0 for amount in amounts) == (end.entrant(car.name).books.place == 1)
    bills = -sum(amount for amount in amounts if amount < 0)
    fired = 0
    for item, was, part in zip(car.sheet.items, new.state.parts, car.state.parts, strict=True):
        fired += item.cost if item.kind == "rocket" and part.spent else 0
        lots = zip(item.lots, was.rounds, part.rounds, strict=True)
        fired += sum(lot.cost * (had - left) / had for lot, had, left in lots if had and not lot.drums)
    if not car.wrecked:
        rounding = len(car.sheet.items)
        assert fired - rounding <= bills <= car.sheet.cost, f"{car.name} fired {fired}, and pays {bills}"
