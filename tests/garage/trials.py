"""A car fitted with any one part, and the scripted fights that put it to the test."""

from dataclasses import replace

from ballistic.combat.chain import Question
from ballistic.core.dice import RandomDice
from ballistic.core.errors import InputError
from ballistic.core.tables.equipment import Rocket
from ballistic.core.tables.parts import FACINGS, SIDES
from ballistic.fight import actions as do
from ballistic.fight.ending import statement
from ballistic.fight.fight import Fight
from ballistic.fight.weapons import OBJECT
from ballistic.garage.car import Car, Character, Entry
from ballistic.garage.crew import shot_of
from ballistic.garage.editing import chosen

SKILLS = {"drive": 2, "gunnery": 2, "small-arms": 2, "first-aid": 2}
MMG = Entry("mmg", rof=5, ammo=[Entry("standard", 50)])
BASE = Car(
    "sedan",
    [Entry("large")],
    armor={side: [Entry("steel")] for side in SIDES},
    interior=[Entry("passenger-seat"), Entry("gun-controls")],
    exterior=[Entry("turret", holds=[MMG])],
    crew=[Character("Ada", SKILLS), Character("Bo", SKILLS, [Entry("light-pistol")])],
)
ENGINED = replace(BASE, powerplant=[Entry("300ci")], fuel=Entry("regular", 10))
# The rival's weapons, by their places in its sheet.
GUN, FLAMER, SEEKER, INCENDIARY, SHELLS = "23456"
RIVAL_ARMS = [
    MMG,
    Entry("flamethrower", ammo=[Entry("napalm", 3)]),
    Entry("light-rocket", modifiers=["heat-seeking"]),
    Entry("light-rocket", modifiers=["incendiary"]),
    Entry("grenade-launcher", ammo=[Entry("he", 9)]),
]
RIVAL = replace(
    ENGINED,
    interior=[],
    armor={side: [Entry("plastic")] for side in FACINGS},
    wheelguards={side: Entry("plastic") for side in ("left", "right")},
    exterior=[Entry("turret", holds=RIVAL_ARMS)],
    extras=[Entry("targeting-system")],
    crew=[Character("Cy", {"gunnery": 9})],
)


def with_gear(*gear):
    """Bo carries it, and so does the driver."""
    return replace(BASE, crew=[replace(person, gear=gear) for person in BASE.crew])


def armed(weapon):
    return replace(BASE, exterior=[weapon])


def fitted(shelf, key, part, edition, at="roof"):
    """A car on which the part has all that it needs to show its effects. It need not be legal."""
    parts, entry = edition.catalogue, Entry(key)
    match shelf:
        case "bodies" | "options" | "layouts" | "chassis":
            field = {"bodies": "body", "options": "option", "layouts": "layout", "chassis": "chassis"}[shelf]
            return replace(BASE, **{field: key})
        case "motors":
            return replace(BASE, body="subcompact", powerplant=[entry])
        case "engines":
            return replace(ENGINED, body="subcompact", powerplant=[entry])
        case "upgrades":
            return _upgraded(key, part)
        case "fuel-tanks":
            return replace(ENGINED, fuel=Entry(key, 10))
        case "suspensions":
            return replace(BASE, suspension=entry)
        case "suspension-modifiers":
            return replace(BASE, suspension=Entry("sport", modifiers=[key]))
        case "tires":
            return replace(BASE, tires=Entry(key, modifiers=["fireproof"]))
        case "tire-modifiers":
            return replace(BASE, tires=Entry("standard", modifiers=[key]))
        case "materials":
            return replace(BASE, armor={side: [Entry(key, 2)] for side in SIDES})
        case "treatments":
            return replace(BASE, armor={side: [Entry("steel", 2), entry] for side in part.facings})
        case "windows":
            return replace(BASE, windows=dict.fromkeys(SIDES, entry))
        case "window-modifiers":
            return replace(BASE, windows=dict.fromkeys(SIDES, Entry("alloy", modifiers=[key])))
        case "wheelguards":
            return replace(BASE, wheelguards={"left": Entry("steel", 2)})
        case "component-armor":
            return armed(replace(MMG, armor=2))
        case "fireproof-insulation":
            return replace(
                ENGINED, powerplant=[Entry("300ci", insulated=True)], exterior=[replace(MMG, insulated=True)]
            )
        case "guns" | "rockets" | "dispensers":
            return chosen(replace(BASE, exterior=[]), "exterior.new", key, edition)
        case "ammunition" | "drums" | "ammo-types":
            return armed(_gun_for(shelf, key, parts))
        case "rocket-modifiers":
            return armed(Entry("light-rocket", modifiers=[key]))
        case "loads" | "load-modifiers":
            load = entry if shelf == "loads" else Entry(part.fits[0], modifiers=[key])
            return armed(Entry(next(k for k, it in parts.dispensers.items() if load.id in it.loads), load=[load]))
        case "mounts":
            car = armed(Entry(key, at=at, holds=[MMG]))
            return replace(car, interior=[]) if part.crewed else car
        case "firelink":
            return armed(replace(MMG, count=2, link="pair"))
        case "accessories":
            return _accessorized(key, part)
        case "supplies":
            return replace(ENGINED, extras=[Entry("ram-bumper"), Entry("explosive-ram")])
    return with_gear(*_kit(key, part, edition))


def _upgraded(key, part):
    if part.in_hub:
        return replace(BASE, powerplant=[Entry("small", 4)], upgrades=[Entry(key)])
    car, booster = (BASE, "superconductors") if part.for_ == "motor" else (ENGINED, "nitrous")
    tank = Entry("cryo-tank" if part.for_ == "motor" else "nitrous-tank")
    return replace(car, upgrades=[Entry(name) for name in dict.fromkeys([key, booster])], cargo=[tank])


def _gun_for(shelf, key, parts):
    for name, gun in parts.guns.items():
        family = parts.ammunition[gun.ammunition]
        if key in {"ammunition": [gun.ammunition], "drums": [family.drum], "ammo-types": family.types}[shelf]:
            kind = key if shelf == "ammo-types" else family.types[0]
            return Entry(name, rof=gun.rof if gun.max_rof else None, ammo=[Entry(kind, 4), Entry(kind, 31)])
    raise AssertionError(f"no gun fires {key}")


def _accessorized(key, part):
    car = with_gear(Entry("rpg", ammo=[Entry("light-rocket")])) if part.hand_weapon_arc else BASE
    if part.turret_to_hit is not None:
        car = replace(car, cargo=[MMG])
    if part.seats:
        car = replace(car, crew=[*car.crew, *[Character()] * 4])
    if "window-armor" in part.ignores:
        car = replace(car, windows=dict.fromkeys(SIDES, Entry("alloy")))
    if "nitrous" in part.needs:
        car = ENGINED
    car = replace(car, upgrades=[Entry(need) for need in part.needs if need in ("nitrous", "superconductors")])
    if not part.spaces:
        return replace(car, extras=[Entry(key)])
    return replace(
        car, interior=[Entry(key, part.free_copy or 1), *([] if part.seats else car.interior[: 2 - part.crewed])]
    )


def _kit(key, item, edition):
    parts = edition.catalogue
    if gun := parts.guns.get(item.vehicle_part):
        ordinary = parts.ammunition[gun.ammunition].types[0]
        return [Entry(key, rof=gun.rof if gun.max_rof else None, ammo=[Entry(ordinary, 40)])]
    if isinstance(shot := shot_of(item, parts), Rocket):
        return [Entry(key, ammo=[Entry(item.fires, 9, ["heat-seeking"] if item.guided else [])])]
    if shot:
        return [Entry(key, ammo=[Entry(shot.types[0], 9)])]
    if item.pouches or item.slings:
        rifle, pistol = Entry("pdw", ammo=[Entry("standard", 400)]), Entry("light-pistol", ammo=[Entry("standard", 99)])
        return [Entry(key), rifle, pistol, Entry("pump-shotgun", ammo=[Entry("he", 30)]), Entry("he-grenade", 12)]
    return (
        [Entry(key)]
        if item.attack or item.capacity or item.slick_area or item.vehicle_part
        else [Entry(key), Entry("pdw")]
    )


def started(car, edition):
    """Us, Them and Walker, in that order, with handling dice to spare."""
    fight = Fight.new(edition).add(car, 40, "Us").add(RIVAL, 20, "Them").do(do.AddWalker("Walker", "pdw", 9))
    return fight.do(do.Start(), 6, 1)


def _set(who, path, value):
    return do.Override(who, path, str(value))


PASS = "pass the turn, and settle what is then due"
ROUND = [PASS, PASS, PASS]
BO = "Bo of Us"
STOP = _set("Us", "motion.speed", 0)
STILL = [STOP, _set("Them", "motion.speed", 0)]
TOUGH = _set("Walker", "person.max-hp", 500)
SUITED = _set(BO, "person.gear.1", "nomex-suit")
NIGHT = _set("", "night", "true")
DIRT = _set("", "terrain", "dirt")
RAIN = _set("", "weather", "heavy-rain")
# After Bo gets out, it is his turn.
ON_FOOT = [STOP, do.GetOut("Us", 1), _set(BO, "person.max-hp", 500), PASS, PASS, PASS]


def scripts(car, key):
    """Each script's steps, by name. A step that the car cannot take is refused, which is a result like any other."""
    items = car.sheet.items
    weapons = [str(number) for number, item in enumerate(items) if item.is_weapon]
    weapon = weapons[0]
    number = next((number for number, item in enumerate(items) if item.id == key), int(weapon))

    def shoot(**how):
        return do.Shoot("Us", **{"weapon": weapon, "target": "Them", "side": "front", "feet": 5, **how})

    def hand(who="Us", **how):
        seat = {"by": 1, "toward": "left"} if who == "Us" else {}
        return do.HandShot(who, **{"target": "Them", "side": "front", "feet": 5, **seat, **how})

    def shot(weapon, **how):
        return [*STILL, PASS, do.Shoot("Them", weapon, **{"target": "Us", "side": "front", "feet": 5, **how})]

    def ram(kind, target="Them", **how):
        return do.Ram("Us", target, kind, shunt="", **how)

    drop, meet = do.Drop("Us", weapon), do.Cross("Them", 0, unavoidable=True)
    mine = next((f"{lot.part.name} 1" for lot in items[int(weapon)].lots), "")
    dying, aid = do.Wound("Us", 0, 12), do.FirstAid("Us", 1, "Us", 0)
    stabilize = [STOP, _set("Us", "crew.1.wounds", 12), _set("Us", "crew.1.state", "dying"), aid]
    return {
        "fire": [*STILL, shoot(), *ROUND, shoot()],
        "fire on the move": [shoot()],
        "fire from afar": [*STILL, shoot(feet=65)],
        "fire from very far": [*STILL, shoot(feet=160, modifier=-4)],
        "fire by computer": [shoot(by=0)],
        "fire a fixed gun": [shoot(weapon=weapons[-1], by=0)],
        "fire both": [shoot(count=2)],
        "fire all around": [step for side in SIDES for step in (shoot(toward=side), *ROUND)],
        "fire to the right": [shoot(toward="right")],
        "fire at night": [NIGHT, shoot()],
        "fire through smoke": [shoot(smoke="smoke")],
        "fire in rain": [RAIN, shoot()],
        "fire near a decoy": [shoot(decoyed=True)],
        "aim": [*STILL, shoot(aim="tire", by=0)],
        "aim by gunner": [*STILL, shoot(aim="tire", by=1)],
        "fire unpracticed": [_set("Us", "untrained", "true"), do.Steer("Us", "bend", 60), hand(by=0)],
        "fire dirty": [_set("Us", f"parts.{int(weapon) + 1}.dirty", "true"), shoot(), *ROUND, shoot()],
        "change drums": [_set("Us", f"parts.{int(weapon) + 1}.rounds.1", 0), *[shoot(modifier=-20), *ROUND] * 10],
        "fire at a pedestrian": [*STILL, TOUGH, shoot(target="Walker", modifier=9), *ROUND],
        "splash": [*STILL, TOUGH, shoot(modifier=9), do.Splash("Walker", 3)],
        "burn them": [*STILL, _set("Them", "hull", 500), shoot(modifier=9), *ROUND * 2],
        "break it": [do.Damage("Us", str(number), 99)],
        "break the motor": [do.Damage("Us", "0", 99)],
        "break a tire": [STOP, do.Damage("Us", "front-left", 99)],
        "shot": shot(GUN),
        "shot on the move": [PASS, do.Shoot("Them", GUN, target="Us", side="left", feet=5, modifier=-9)],
        "shot to pieces": [_set("Us", "armor.front", 0), _set("Us", "armor.rear", 0), *shot(GUN, side="rear")],
        "shot in the nose": [_set("Us", "armor.front", 0), *shot(GUN)],
        "shelled": shot(SHELLS),
        "targeted": shot(GUN, modifier=-8),
        "sought": shot(SEEKER, modifier=-14),
        "flamed": [*shot(FLAMER), *ROUND * 2],
        "set alight": [*shot(INCENDIARY), *ROUND * 4],
        "put it out": [*shot(INCENDIARY), PASS, PASS, do.Work("Us", "extinguish", 1, 1), *ROUND * 2],
        "tire shot": shot(GUN, aim="tire", side="left"),
        "tire burned": [_set("Us", "motion.tires.1", 99), *shot(INCENDIARY, aim="tire", modifier=9)],
        "driver shot": shot(GUN, aim="driver", modifier=9),
        "part shot": shot(GUN, aim="item", item=number, modifier=9),
        "tank blows": [STOP, _set("Us", "tank-turns", 1), *ROUND, do.Splash("Walker", 3)],
        "tank blows by a suit": [*ON_FOOT, SUITED, _set("Us", "tank-turns", 1), PASS, do.Splash(BO, 3)],
        "boost": [do.Work("Us", "boost"), do.SetSpeed("Us", 60)],
        "bend": [do.Steer("Us", "bend", 60)],
        "bend on dirt": [DIRT, do.Steer("Us", "bend", 60)],
        "bend in rain": [RAIN, do.Steer("Us", "bend", 60)],
        "bend at night": [NIGHT, _set("Us", "motion.speed", 100), do.Steer("Us", "bend", 15)],
        "curb": [do.FaceHazard("Us", "curb")],
        "roll": [_set("Us", "motion.rolling", "true"), *ROUND],
        "ram": [do.Work("Us", "arm-ram", number), ram("head-on")],
        "ram gently": [_set("Us", "motion.speed", 10), ram("head-on")],
        "rammed": [do.Work("Us", "arm-ram", number), STOP, PASS, do.Ram("Them", "Us", "rear-end")],
        "reverse into them": [do.Work("Us", "arm-ram", number), _set("Us", "motion.leading", "rear"), ram("head-on")],
        "sideswipe": [_set("Us", "motion.speed", 80), ram("sideswipe")],
        "sideswipe to the right": [_set("Us", "motion.speed", 80), ram("sideswipe", side="right")],
        "sideswipe tires": [ram("sideswipe", at_tires=True)],
        "run down": [TOUGH, ram("", "Walker")],
        "foam": [STOP, do.Work("Us", "foam"), do.Wound("Us", 0, 45)],
        "foam and fire": [STOP, do.Work("Us", "foam"), do.Wound("Us", 0, 45, "fire")],
        "wait in foam": [STOP, do.Work("Us", "foam"), *ROUND * 2, shoot()],
        "eject": [STOP, do.GetOut("Us", 0, True, 500), do.GetOut("Us", 1, True, 500), *_landing()],
        "stand up": [do.Work("Us", "sunroof", by=1), *ROUND, hand(toward="rear")],
        "drop": [drop, PASS, meet, *ROUND * 2],
        "drop far ahead": [drop, PASS, do.Cross("Them", 0, 40)],
        "drop and choke": [TOUGH, drop, *ROUND, do.Cross("Walker", 0), PASS, PASS, hand("Walker")],
        "drop and wait": [drop, *ROUND * 4],
        "drop under a pedestrian": [TOUGH, drop, do.Cross("Walker", 0), PASS, PASS, hand("Walker")],
        "drop and splash": [TOUGH, drop, PASS, meet, do.Splash("Walker", 3)],
        "drop and shoot it": [drop, PASS, do.Shoot("Them", GUN, target=mine, shots=1, modifier=9), meet],
        "drop and set off": [drop, do.Detonate("Us", 0, "Them")],
        "lean out": [*STILL, hand(), *ROUND, do.Reload("Us", 1), *ROUND, hand()],
        "lean out at night": [NIGHT, hand()],
        "lean out on the move": [_set("Them", "hull", 500), hand(modifier=9)],
        "one hand": [hand(one_handed=True)],
        "on foot": [*ON_FOOT, hand(BO), *ROUND, PASS, hand(BO), do.Reload(BO)],
        "on foot and far": [*ON_FOOT, hand(BO, feet=45)],
        "on foot at a pedestrian": [TOUGH, *ON_FOOT, hand(BO, target="Walker", modifier=9), *ROUND * 3],
        "on foot and splash": [TOUGH, *ON_FOOT, hand(BO, target=OBJECT, modifier=9), do.Splash("Walker", 3)],
        "shot on foot": [STOP, do.GetOut("Us", 1), PASS, do.Shoot("Them", GUN, target=BO, shots=2, modifier=9)],
        "flamed on foot": [*ON_FOOT, PASS, PASS, do.Shoot("Them", FLAMER, target=BO, feet=5), *ROUND],
        "armed pedestrian": [do.AddWalker("Ed", key, 2, 1), *ROUND, hand("Ed"), *ROUND, PASS, do.Reload("Ed")],
        "wounds": [STOP, do.Wound("Us", 1, 9), do.Wound("Us", 0, 9, "collision")],
        "first aid": [dying, aid],
        "more first aid": [*stabilize, *ROUND, *stabilize, do.End("Us")],
        "lay": [*ON_FOOT, do.Lay(BO), PASS, PASS, meet],
        "lay and step in": [*ON_FOOT, do.Lay(BO), do.Cross(BO, 0), *ROUND, PASS, do.GetIn(BO)],
        "lay and wait": [*ON_FOOT, do.Lay(BO), do.Cross(BO, 0), *[PASS] * 12, do.GetIn(BO)],
        "lay and set off": [TOUGH, *ON_FOOT, do.Lay(BO), do.Detonate(BO, 0, "Them"), do.Splash("Walker", 3)],
        "win": [_set("Us", "books.fame", 2200), do.End("Us")],
        "salvage": [_set("Us", "hull", 0), do.End("Them"), do.Salvage("Them", "Us", key, repair=5)],
        "strip them": [_set("Them", "hull", 0), do.End("Us"), do.Salvage("Us", "Them", "targeting-system")],
        "pay for a tire": [STOP, do.Damage("Us", "front-left", 99), do.End("Us")],
        "pay the bill": [do.Work("Us", "arm-ram", len(items) - 1), ram("head-on"), do.End("Us")],
    }


def _landing():
    return [step for name in ("Ada of Us", BO) for step in [*[PASS] * 8, do.Work(name, "unharness")] * 2]


def results(fight, script, seed):
    """What each step asks for, and what it then does. Wording is left out, and so is anything that is only stored."""
    dice = RandomDice(seed)
    for step in script:
        fight, result = _played(fight, do.NextTurn() if step == PASS else step, dice)
        yield None if isinstance(step, do.Override) else result
        for _ in range(len(fight.state.due) if step == PASS else 0):
            fight, result = _played(fight, do.SettleDue(), dice)
            yield result
    if fight.state.over:
        yield _accounts(fight)


def _accounts(fight):
    """Each line of our fame and money."""
    accounts = statement(fight.board, "Us")
    return [term.value for term in accounts.fame.terms + accounts.money.terms]


def _played(before, action, dice):
    fight, asked = before.begin(action), []
    while needs := fight.preview.needs:
        if isinstance(needs, Question):
            asked.append((needs.check.difficulty.total, needs.most.dice))
            fight = fight.spend(needs.most.dice)
        else:
            asked.append((needs.dice, needs.each_needs))
            fight = fight.roll(dice)
    try:
        after = fight.apply()
    except InputError:
        return before, "refused"
    old, new = dict(_gauges(before.state)), dict(_gauges(after.state))
    return after, (asked, {name: new[name] - old[name] for name in old if new.get(name, old[name]) != old[name]})


def _gauges(state):
    """What is won and lost in a fight. Only changes count, since a starting value is a copy of a figure."""
    yield "laid", len(state.laid)
    people = [(walker.name, walker.person, walker.hands, walker.points_spent) for walker in state.walkers]
    for walker in state.walkers:
        yield (walker.name, "fires"), len(walker.fires)
        yield (walker.name, "aloft"), walker.aloft
    for entrant in state.cars:
        name, car = entrant.name, entrant.state
        gauges = [car.hull, car.motion.speed, car.dice_spent, len(car.fires), len(car.troubles), *car.motion.tires]
        gauges += [*car.armor.values(), *car.windows.values(), *car.wheelguards.values()]
        gauges += [gauge for part in car.parts for gauge in (part.hp, part.shell, sum(part.rounds), part.jammed)]
        gauges.append(sum(job.taken for job in entrant.books.salvage))
        yield from (((name, number), gauge) for number, gauge in enumerate(gauges))
        people += [
            ((name, seat), *rest) for seat, rest in enumerate(zip(car.crew, car.hands, car.points_spent, strict=True))
        ]
    for name, person, hands, points in people:
        gauges = person.wounds, person.stun, person.armor_hp, person.conscious, person.stunned, person.state == "dying"
        for number, gauge in enumerate((*gauges, points, sum(held.rounds for held in hands))):
            yield (name, number), gauge
