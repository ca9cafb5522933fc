"""What each shot needs to hit. Nothing here needs a car."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from ballistic.combat.quirks import cone_of
from ballistic.combat.volley import Salvo
from ballistic.core.dice import FACES, DiceSum
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.limits import LARGEST
from ballistic.core.lookup import Index
from ballistic.core.names import check_known, slug
from ballistic.core.numbers import check_range, steps_begun
from ballistic.core.tables.equipment import Accessory, Gun, Modifier, Mount, Rocket, attack_with
from ballistic.core.tables.parts import FACINGS, Attack
from ballistic.core.working import Step, Term, Working
from ballistic.driving.conditions import Conditions
from ballistic.driving.distance import check_speed

Course = Literal["same-way", "opposed", "crossing"]
Smoke = Literal["none", "smoke", "infrared"]
Aim = Literal["body", "tire", "driver", "item", "ammunition"]


@dataclass(frozen=True)
class Sight:
    """What the table shows. `facing` is the target's, and `evasion` is what it rolled to evade.

    An `aim` at a tire names it in `tire`. One at an item or its ammunition gives their places in the target's sheet.
    A heat-seeker is `decoyed` by something hotter near the target. `terms` are any further modifiers to hit.
    """

    facing: str = "front"
    feet: int = 0
    net_speed: int = 0
    firer_stopped: bool = False
    target_stopped: bool = False
    smoke: Smoke = "none"
    concealed: bool = False
    fog: bool = False
    decoyed: bool = False
    evasion: int = 0
    aim: Aim = "body"
    tire: str = "front-left"
    item: int = 0
    lot: int = 0
    terms: tuple[Term[int], ...] = ()

    def __post_init__(self) -> None:
        for field, known in ("facing", FACINGS), ("smoke", get_args(Smoke)), ("aim", get_args(Aim)):
            check_known(field, getattr(self, field), known, field)
        for field in "feet", "net_speed", "evasion":
            check_range(field.replace("_", "-"), getattr(self, field), 0, LARGEST)


class Weapon(NamedTuple):
    """A weapon as loaded, about to fire `shots`. `attack` already counts its `modifiers`."""

    name: str
    attack: Attack
    shots: int
    part: object = None
    modifiers: Index[Modifier] = Index()


class Shooter(NamedTuple):
    """`terms` are skill and the like. `aids` are bonuses, by the ids that a jammer knows them by."""

    terms: tuple[Term[int], ...]
    aids: Index[Term[int]] = Index()
    ignores: frozenset[str] = frozenset()


class Mark(NamedTuple):
    """How hard a target is to hit. `jams` is the ids of the bonuses that it cancels."""

    rating: int = 0
    size: int = 0
    jams: frozenset[str] = frozenset()
    is_car: bool = True


def gunner(skill: int) -> Shooter:
    """A shooter with nothing but that much Gunnery."""
    check_range("gunnery", skill, 0, LARGEST)
    return Shooter((Term("Gunnery", skill, "to-hit"),))


def equipped(
    skill: int,
    accessories: Mapping[str, Accessory],
    mount: Mount | None,
    controls: Accessory | None,
    sight: Sight,
    penalties: Sequence[Term[int]],
) -> Shooter:
    """Whoever fires a car's weapon, with the car's `accessories` by id, and any gun `controls` that they sit at."""
    terms = [*gunner(skill).terms, *penalties]
    aids = {}
    if mount and mount.computer_gunnery is not None and not controls:
        terms[0] = Term("turret computer", mount.computer_gunnery, "to-hit")
    turret = mount is not None and not mount.crewed
    for key, part in accessories.items():
        bonus = part.turret_to_hit if turret and part.turret_to_hit is not None else part.to_hit
        aids[key] = Term(part.name.lower(), bonus, "targeting")
    if controls and sight.aim != "body":
        terms.append(Term(controls.name.lower(), controls.aimed_to_hit, "aimed-shots", ("aimed",)))
    return Shooter(tuple(terms), Index(aids), frozenset(key for part in accessories.values() for key in part.ignores))


def net_speed(course: Course, firer: int, target: int) -> int:
    check_speed(firer)
    check_speed(target, "target-speed")
    speeds = Index({"same-way": abs(firer - target), "opposed": firer + target, "crossing": target})
    return speeds.pick("course", course)


def loaded(name: str, attack: Attack, shots: int, part: object, keys: Sequence[str], edition: Edition) -> Weapon:
    """A weapon with these ammunition types, or this warhead and guidance."""
    known = edition.catalogue.rocket_modifiers if isinstance(part, Rocket) else edition.catalogue.ammo_types
    modifiers = Index((slug(key), known.pick("ammo", key)) for key in keys)
    groups = [modifier.group for modifier in modifiers.values()]
    if len(set(groups)) < len(groups):
        raise InputError(f"the {name} can take only one {max(groups, key=groups.count) or 'ammunition type'}", "ammo")
    for key, modifier in modifiers.items():
        if isinstance(part, Gun) and key not in edition.catalogue.ammunition[part.ammunition].types:
            raise InputError(f"the {name} cannot fire {modifier.name} ammunition", "ammo")
    return Weapon(name, attack_with(attack, modifiers.values()), shots, part, modifiers)


def catalogue_weapon(key: str, shots: int, edition: Edition, *, ammo: Sequence[str] = (), linked: int = 1) -> Weapon:
    """Any gun or rocket, off the shelf. Each of `linked` guns fires `shots`; for rockets, `shots` is how many."""
    parts = edition.catalogue
    shelf: dict[str, Gun | Rocket] = {**parts.guns, **parts.rockets}
    part = Index(shelf).pick("weapon", key)
    check_range("linked", linked, 1, parts.firelink.most)
    most = (part.max_rof or part.rof) if isinstance(part, Gun) else parts.firelink.most // linked
    if not 1 <= shots <= most:
        span = f"from 1 to {most} shots" if most > 1 else "1 shot"
        links = f"with {linked} linked, " if isinstance(part, Rocket) and linked > 1 else ""
        raise InputError(f"{links}the {part.name} fires {span} in a turn, not {shots}", "shots")
    return loaded(part.name, part.attack, shots * linked, part, ammo, edition)


def attack_action(modifiers: Iterable[Modifier], sight: Sight) -> str:
    """The kind of action that an attack takes: steering a rocket takes longest, and then aiming at a part."""
    if any(modifier.full_turn for modifier in modifiers):
        return "full-turn"
    return "simple" if sight.aim == "body" else "complex"


def objections(weapon: Weapon, sight: Sight) -> Iterator[Step]:
    """Why this weapon cannot make this shot, whoever fires it."""
    cone = cone_of(weapon.part)
    if sight.facing == "underbody":
        yield Step("Only a dropped weapon can hit the underbody.", "shooting")
    if cone and sight.feet > cone.length:
        yield Step(f"The {weapon.name} reaches {cone.length} ft, not {sight.feet}.", "flamethrower")
    if sight.aim != "body" and weapon.attack.fire:
        yield Step(f"The {weapon.name} cannot pick out one part.", "aimed-shots", ("flamer",))


def smoked(shooter: Shooter, sight: Sight) -> bool:
    return sight.smoke == "infrared" or (sight.smoke == "smoke" and "smoke" not in shooter.ignores)


def table_terms(shooter: Shooter, mark: Mark, sight: Sight, road: Conditions, edition: Edition) -> list[Term[int]]:
    """The rows of the Targeting Conditions table that apply, and what night adds to them."""
    rules = edition.combat.targeting
    clear = "weather" in shooter.ignores
    flank = mark.is_car and sight.aim == "body" and sight.facing in ("left", "right")
    rows = (
        Term("side", rules.side * flank, "targeting", ("target-rows",)),
        Term("aimed", rules.aimed * (sight.aim != "body"), "aimed-shots", ("aimed",)),
        Term("size", mark.size, "targeting", ("target-rows",)),
        Term("target stopped", rules.target_stopped * sight.target_stopped, "targeting"),
        Term("firer stopped", rules.firer_stopped * sight.firer_stopped, "targeting"),
        Term("net speed", rules.net_speed.row_for(sight.net_speed).to_hit, "targeting", ("net-speed",)),
        Term("smoke", rules.smoke * smoked(shooter, sight), "targeting", ("smoke",)),
        Term("concealment", rules.concealment * sight.concealed, "targeting"),
        Term("fog", rules.fog * (sight.fog and not clear), "targeting"),
        Term(road.sky(edition).name.lower(), 0 if clear else rules.weather.get(slug(road.weather), 0), "targeting"),
    )
    dark = road.night and "night-targeting" not in shooter.ignores
    again = sum(min(row.value, 0) for row in rows) * (rules.night_multiplier - 1) * dark
    return [*rows, Term("night", again, "targeting", ("night",))]


def salvo_of(weapon: Weapon, shooter: Shooter, mark: Mark, sight: Sight, road: Conditions, edition: Edition) -> Salvo:
    """The shots, with what each needs and what each does at this range."""
    reasons = list(objections(weapon, sight))
    if sight.aim != "body" and smoked(shooter, sight):
        reasons.append(Step("No shot can be aimed through smoke.", "aimed-shots", ("smoke",)))
    if reasons:
        raise InputError(" ".join(map(str, reasons)), "weapon")
    attack = _at_range(weapon, sight.feet)
    part = weapon.part
    if cone_of(part):
        return Salvo(weapon.name, attack, weapon.shots, FACES[0])
    terms = [*shooter.terms, *(term for key, term in shooter.aids.items() if key not in mark.jams)]
    terms.append(Term("weapon", attack.to_hit - sum(mod.to_hit for mod in weapon.modifiers.values()), "to-hit"))
    for key, modifier in weapon.modifiers.items():
        lost = modifier.decoy_radius and (sight.decoyed or sight.smoke == "infrared")
        if key not in mark.jams and not lost:
            terms.append(Term(modifier.name.lower(), modifier.to_hit, "to-hit", ("shot",) if modifier.spread else ()))
    if isinstance(part, Rocket):
        penalty = sight.feet // part.range_step * part.range_penalty
        terms.append(Term(f"range (each full {part.range_step} ft)", penalty, "rocket-fire", ("rocket-fire",)))
    terms += *table_terms(shooter, mark, sight, road, edition), *sight.terms
    bonus = Working(terms[0], *(term for term in terms[1:] if term.value))
    needs = mark.rating + sight.evasion - bonus.total
    if edition.switch("natural-one") == "misses":
        needs = max(needs, FACES[1])
    return Salvo(weapon.name, attack, weapon.shots, needs, bonus)


def needs_range(weapon: Weapon) -> bool:
    """Whether the distance changes its roll or its damage, or can put a target out of reach."""
    spreads = any(modifier.spread for modifier in weapon.modifiers.values())
    return spreads or isinstance(weapon.part, Rocket) or cone_of(weapon.part) is not None


def usual_course(toward: str, facing: str) -> Course:
    """The likeliest courses of two cars, when a shot leaves by one's side `toward` and strikes the other's `facing`."""
    if (toward in ("front", "rear")) != (facing in ("front", "rear")):
        return "crossing"
    return "opposed" if toward == facing else "same-way"


def _at_range(weapon: Weapon, feet: int) -> Attack:
    extra = 0
    for spread in (modifier.spread for modifier in weapon.modifiers.values() if modifier.spread):
        steps_past = steps_begun(max(feet - spread.far, 0), spread.step)
        extra += spread.close_bonus if feet <= spread.close else -steps_past * spread.falloff
    damage = weapon.attack.damage
    return replace(weapon.attack, damage=DiceSum(damage.dice, damage.plus + extra))
