"""A part's figures in words, field by field, so that a new or changed part describes itself."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields
from itertools import groupby
from string import Formatter
from typing import Any, NamedTuple

from ballistic.calculators.garage.wording import attack_text
from ballistic.core.edition import Edition
from ballistic.core.lookup import names_of
from ballistic.core.names import spoken
from ballistic.core.numbers import counted, decimal, signed
from ballistic.core.tables.parts import Listing
from ballistic.garage.equipment import zone_name

# The order here is the order on a card. A phrase is shown if its field differs from the default. In one, {} is that
# field, {other} is another, and a word after a colon is one of the `_Wording` styles.
PHRASES = {
    "weight": "{:decimal} lb",
    "weight_share": "{:change} of its weight",
    "weight_per_space": "{} lb a space",
    "spaces": "{:spaces}",
    "spaces_per_use": "{:spaces} a use",
    "per_box": "{} to a box",
    "bulk": "{} BU",
    "max_weight": "max {:decimal} lb",
    "max_weight_share": "{:change} max weight",
    "hp": "{} HP",
    "hp_bonus": "{:signed} total HP",
    "dv": "DV {}",
    "max_layers": "up to {} layers",
    "acts_as": "protects as {:names}",
    "for_": "for {}s",
    "power": "power {:decimal}",
    "power_bonus": "{:change} power",
    "power_factor": "power ×{:decimal}",
    "boost": "{:signed} power for a turn, for one {tank:names}",
    "boost_damage": "{} damage to the motor each time",
    "cooling": "{} less damage from superconductors",
    "units": "needs {unit_count} of {:either}",
    "base_range": "range {} miles",
    "base_mpg": "{} MPG",
    "mpg": "{:signed} MPG",
    "top_speed": "{:signed} top speed",
    "top_speed_factor": "top speed ×{:decimal}",
    "acceleration": "{:signed} acceleration",
    "handling": "{:signed} handling",
    "dirt_handling": "{:signed} handling on dirt",
    "size": "{:signed} to be hit",
    "zones": "{:zones}",
    "options": "can be a {:either}",
    "built_in_armor": "free layer of {:names}",
    "cargo_to": "cargo spaces, plus {extra_spaces}, move to the {:zone}",
    "cargo_lost": "{} fewer cargo spaces, down to {least_cargo}",
    "hit_from": "powerplant is hit from the {}",
    "explosion": "explodes for {:attack}",
    "attack": "damage {0:attack}{0:lights}",
    "rof": "ROF {}",
    "capacity": "holds {}",
    "round_weight": "spare round {:decimal} lb",
    "ammunition": "fires {:names}s",
    "fires": "fires {:names}s",
    "cone": "cone {0.length} ft long and {0.width} ft wide, or {0.raked_width} ft from a mount · "
    "safe to fire forward up to {0.safe_forward_speed} mph",
    "range_step": "{range_penalty:signed} to hit for each {} ft",
    "detonates_at": "explodes if it takes {} damage at once",
    "types": "types: {:names}",
    "drum": "loaded in a {:names}",
    "holds": "holds {} · changed in {turns_to_change:turns}",
    "extra_dice": "{:signed}d damage",
    "extra_damage": "{:signed} damage",
    "pierce": "pierce {:signed}",
    "to_hit": "{:signed} to hit",
    "turret_to_hit": "{:signed} from a turret",
    "aimed_to_hit": "{:signed} to hit a chosen part",
    "burn_time": "starts fires · burns {burn_damage} for {:turns}",
    "spread": "{0.close_bonus:signed} damage within {0.close} ft · −{0.falloff} for each {0.step} ft past {0.far} ft",
    "decoy_radius": "decoyed within {} ft",
    "loads": "drops {:either}",
    "max_uses": "holds {}",
    "fits": "for {:either}",
    "width": "{} ft wide",
    "length": "{} ft long",
    "width_factor": "width ×{:decimal}",
    "tire_damage": "tire damage {:rolled}",
    "extra_tire_damage": "{:signed} to each tire hit",
    "crash_tables": "crash table {:faces}",
    "blocks": "blocks {:words}",
    "smoke_turns": "smoke lasts {:turns}",
    "easier_by": "{} easier to avoid for each range band after the first",
    "dropped_behind": "lands {} ft behind",
    "engine_roll": "engine damage roll {}",
    "lingers": "lasts {} turns after leaving it",
    "trigger_radius": "goes off within {} ft",
    "positions": "arcs: {:arcs}",
    "computer_gunnery": "the computer has Gunnery {}",
    "refuses": "cannot hold {:either}",
    "facings": "goes on the {:facings}",
    "fire_factor": "fire damage ×{:decimal}",
    "fireproof": "fireproof",
    "blast_factor": "blast damage ×{:decimal}",
    "zone": "{:zone} only",
    "free_copy": "number {} takes no weight or space",
    "untrained_skill": "{:signed} Drive and Gunnery for the first {training_days} days",
    "ignores": "cancels penalties for {:words}",
    "jams": "cancels {:names}",
    "roll_factor": "rollover damage ×{:decimal}",
    "safe_up_to": "safe from collisions of up to {} damage",
    "terrain_relief": "terrain hazards are {} easier",
    "ram": "{:ram}",
    "cocoon_hp": "a block of {} HP, for {cocoon_turns:turns}",
    "launch_height": "rises {:decimal} ft",
    "glide": "glides {:decimal} ft, at {glide_per_turn} ft a turn",
    "spare_rounds": "{} shells",
    "hand_weapon_arc": "{}° for hand weapons",
    "radio_miles": "radio reaches {:miles}",
    "win_fame_factor": "fame for a win ×{:decimal}",
    "sponsor_fame": "{:signed} fame needed for a sponsor",
    "one_handed": "one-handed{:level}",
    "one_handed_to_hit": "{:signed} more with one hand",
    "loaded": "sold empty",
    "guided": "can fire guided rockets",
    "fires_from_inside": "can be fired from inside a car",
    "thrown": "thrown {} ft",
    "slick_area": "covers {} sq ft · holds a pedestrian for {slick_turns:turns}",
    "pocket": "carries {} more BU",
    "pouches": "pouches: {:pairs}",
    "slings": "its weapon's BU ×{sling_factor:decimal}",
    "armor": "{} points of armor, DV {armor_dv}",
    "collision_factor": "collision damage ×{:decimal}",
    "collision_relief": "{} less collision damage",
    "skill_bonus": "{:bonuses}",
    "burn_relief": "takes {:turns} off a fire",
    "uses": "{} uses",
    "needs": "needs {:either}",
    "excludes": "not with {:either}",
    "group": "{}: at most {most}",
    "install": "D{} to install",
    "install_hours": "{} hours' work",
}

# The figures that a printed table of parts may give a column: its heading, and what is left to say in a cell.
_COLUMNS = {
    "weight": ("lb", "{:decimal}"),
    "max_weight": ("Max lb", "{:decimal}"),
    "weight_share": ("Weight", "{:change}"),
    "max_weight_share": ("Max weight", "{:change}"),
    "spaces": ("Spaces", "{:decimal}"),
    "spaces_per_use": ("Spaces a use", "{:decimal}"),
    "per_box": ("To a box", "{}"),
    "bulk": ("BU", "{}"),
    "hp": ("HP", "{}"),
    "hp_bonus": ("Total HP", "{:signed}"),
    "dv": ("DV", "{}"),
    "max_layers": ("Max layers", "{}"),
    "power": ("Power", "{:decimal}"),
    "power_bonus": ("Power", "{:change}"),
    "base_range": ("Range, miles", "{}"),
    "base_mpg": ("MPG", "{}"),
    "handling": ("Handling", "{:signed}"),
    "dirt_handling": ("On dirt", "{:signed}"),
    "size": ("To be hit", "{:signed}"),
    "attack": ("Damage", "{:attack}"),
    "rof": ("ROF", "{}"),
    "capacity": ("Holds", "{}"),
    "extra_dice": ("Damage", "{:signed}d"),
    "pierce": ("Pierce", "{:signed}"),
    "width": ("Width, ft", "{}"),
    "length": ("Length, ft", "{}"),
    "thrown": ("Thrown, ft", "{}"),
    "install": ("Install", "D{}"),
}


class Figure(NamedTuple):
    """In a table, `cell` under `column` says the same as `text`."""

    text: str
    column: str = ""
    cell: str = ""


# Figures that a fight cannot play, mostly because it keeps no positions, and what each leaves to the referee.
_COVERS = "what it covers on the table"
UNPLAYED = {
    **dict.fromkeys(("width", "length", "width_factor", "cone.width", "cone.raked_width"), _COVERS),
    "slick_area": "where it can be thrown, and what it covers",
    "dropped_behind": "where it lands on the table",
    "trigger_radius": "when a car is near enough to set it off",
    "decoy_radius": "whether something hotter is near the target",
    "blocks": "which shots pass through its smoke",
    "radio_miles": "who is in radio range",
    "training_days": "when the driver has practiced enough",
    "install_hours": "whether there is time for the work",
    "launch_height": "the range of a shot at someone in the air",
    "armor": "whether points of armor add anything to its DV and HP",
}


def figures_of(part: Listing, names: Mapping[str, str], **instead: object) -> Iterator[Figure]:
    """`names` is from `names_in`. `instead` has values to show in place of the part's own."""
    values = {field.name: getattr(part, field.name) for field in fields(part)} | instead
    defaults = {field.name: field.default for field in fields(part)}
    if values.get("max_rof"):
        values["rof"] = f"{values['rof']}–{values['max_rof']}"
    if values.get("per_box") == 1:
        del values["per_box"]
    wording = _Wording(names)
    for field, phrase in PHRASES.items():
        if field not in values or values[field] == defaults[field]:
            continue
        value: Any = values[field]
        texts = wording.format(phrase, value, **values).split(" · ")
        if field == "zones":
            yield from map(Figure, texts, map(spoken, value), map(str, value.values()))
            continue
        column, cell = _COLUMNS.get(field, ("", ""))
        yield Figure(texts[0], column, wording.format(cell, value))
        yield from map(Figure, texts[1:])


def left_to_referee(part: Listing) -> str:
    """The effects that neither the sheet nor a fight plays, worded to follow "Referee decides"."""
    notes = [part.referee_decides or "its effect"] if part.referee else []
    notes += [note for field, note in UNPLAYED.items() if _has(part, field)]
    return "; ".join(dict.fromkeys(notes))


def _has(part: Listing, field: str) -> bool:
    name = field.partition(".")[0]
    return getattr(part, name, None) not in (None, (), 1 if name.endswith("_factor") else 0)


def names_in(edition: Edition) -> dict[str, str]:
    """The name of each thing that a part can refer to."""
    parts = edition.catalogue
    lists: list[Mapping[str, Listing]] = [edition.gear.items, edition.gear.skills, parts.ammo_types, parts.ammunition]
    lists += [parts.drums, parts.loads, parts.motors, parts.engines, parts.materials, parts.requirable()]
    return names_of(*lists)


def _words(ids: Iterable[str]) -> list[str]:
    return [key.replace("-", " ") for key in ids]


def _by_face(results: Iterable[object]) -> str:
    runs = []
    for result, rows in groupby(enumerate(results, 1), lambda row: row[1]):
        first, *rest = (face for face, _ in rows)
        runs.append(f"{result} on {first}–{rest[-1]}" if rest else f"{result} on a {first}")
    return ", ".join(runs)


def _rolled(rows: tuple[tuple[int, ...], ...]) -> str:
    results = ["/".join(map(str, row)) for row in rows]
    return _by_face(results) if len(results) > 1 else results[0]


def _ram(ram: Any) -> str:
    effects = [
        (ram.dealt != 1, f"deals ×{decimal(ram.dealt)}"),
        (ram.taken != 1, f"takes ×{decimal(ram.taken)}"),
        (ram.pierce, f"pierce {signed(ram.pierce)}"),
        (ram.pedestrian_factor, f"×{ram.pedestrian_factor} to pedestrians"),
        (ram.tire_factor, f"×{ram.tire_factor} to tires, with pierce {signed(ram.tire_pierce)}"),
        (ram.charge, f"adds {attack_text(ram.charge)}" if ram.charge else ""),
    ]
    return f"a {' or '.join(ram.facings)} ram " + " · ".join(text for applies, text in effects if applies)


_STYLES: dict[str, Callable[[Any], str]] = {
    "": str,
    "decimal": decimal,
    "signed": signed,
    "change": lambda share: f"{signed(share * 100)}%",
    "spaces": lambda count: counted(count, "space"),
    "turns": lambda count: counted(count, "turn"),
    "miles": lambda count: counted(count, "mile"),
    "level": lambda level: f" with Small Arms {level}" if level else "",
    "zone": zone_name,
    "attack": attack_text,
    "lights": lambda attack: " · starts fires" if attack.burn_time else "",
    "ram": _ram,
    "rolled": _rolled,
    "faces": _by_face,
    "words": lambda ids: ", ".join(_words(ids)),
    "pairs": lambda rows: ", ".join(f"{key}\xa0{n}" for key, n in zip(_words(rows), rows.values(), strict=True)),
    "zones": lambda rows: " · ".join(f"{n} {zone} spaces" for zone, n in zip(_words(rows), rows.values(), strict=True)),
    "arcs": lambda rows: ", ".join(f"{at}\xa0{position.arc}°" for at, position in rows.items()),
    "facings": lambda rows: ", ".join(at if n == 1 else f"{at} (×{n} price and weight)" for at, n in rows.items()),
}


class _Wording(Formatter):
    def __init__(self, names: Mapping[str, str]) -> None:
        self.names = names

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "bonuses":
            return ", ".join(f"{signed(bonus)} {self.names[skill]}" for skill, bonus in value.items())
        if format_spec in ("names", "either"):
            names = [self.names.get(key, key) for key in ([value] if isinstance(value, str) else value)]
            return (" or " if format_spec == "either" else ", ").join(names)
        return _STYLES[format_spec](value)
