"""An author's scenario: how a bad one is refused, and what a good one gets."""

import math
import re
import shutil
from itertools import combinations

import pytest

from ballistic.calculators.space.map_drawing import CAR_COLORS, map_drawing
from ballistic.core.errors import FileError
from ballistic.core.loading import read_edition
from ballistic.core.overlay import apply_overlay
from ballistic.core.reader import read_yaml
from ballistic.core.rulebook import packaged_rulebook
from ballistic.show.scenarios import overview, pages

ROOT = packaged_rulebook()
EXAMPLE = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/scenarios.md").read_text("utf-8"), re.DOTALL)[1]
BLOCK = "    - {x: 150, y: 100, width: 120, length: 40}\n"
EVERYTHING = """\
  walls: [{points: [[10, 10], [10, 60], [40, 90]], made-of: wooden-fence}]
  objects: [{x: 280, y: 180, kind: small-tree}]
  cover: [{x: 30, y: 170, width: 20, length: 10, heading: 30, name: <i>Hedge}]
  ground: [{x: 250, y: 100, width: 20, length: 20}]
  water: [{x: 50, y: 120, width: 20, length: 20, inches: 6}]
  hazards: [{x: 100, y: 20, width: 2, length: 20, kind: curb}]
  ditches: [{x: 250, y: 160, width: 4, length: 20}]
  ramps: [{x: 250, y: 60, width: 10, length: 10}]
  dropped: [{x: 100, y: 160, load: oil, modifiers: heavy}]
  pedestrians: [{x: 290, y: 10, weapon: machine-pistol}, {x: 290, y: 20}]
"""


def with_scenario(text, edition):
    """As a house-rule file, which is checked as `data/` is, and far sooner. Its lines are 3 further down."""
    indented = "".join(f"    {line}\n" for line in text.splitlines())
    return apply_overlay(read_yaml(f"scenarios:\n\n  park:\n{indented}format: 1\nname: X", "x"), edition)


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "blamed", "cause"),
    [
        ("budget:", "budgit:", "budgit", '"budget"'),
        ("format: 1", "format: 2", "format: 2", "newer release"),
        ("x: 150, y: 100", "x: 250, y: 100", "x: 250", "10 ft past the east edge"),
        ("x: 150, y: 160, width: 10,", "x: 30, y: 160, width: 10, heading: 90,", "x: 30", "10 ft past the west"),
        ("x: 170, y: 55", "x: 5, y: 55", "x: 5,", "2.5 ft past the west edge"),
        (BLOCK, BLOCK + "  walls:\n    - points: [[0, 0], [0, 201]]\n", "201", "1 ft past the north edge"),
        ("  - {x: 170, y: 55, heading: 90, speed: 20}\n", "", "starts:", "from 2 to 24 starts"),
        ("goal: laps\nlaps: 2\n", "", "gates:", "gates count only if"),
        ("goal: laps", "goal: chase", "laps: 2", "laps count only if"),
        ("goal: laps\nlaps: 2\n", "goal: chase\n", "starts:", "need a runner"),
        ("  - {x: 150, y: 40, width: 10, length: 80}\n", "", "gates:", "two or more"),
        ("x: 170, y: 55", "x: 184, y: 30", "x: 184", "overlaps starts[1]"),
        ("x: 170, y: 55", "x: 170, y: 78", "y: 78", 'overlaps "Concrete barrier" (centered at x 150, y 100)'),
        (BLOCK, BLOCK + "  walls: {points: [[165, 40], [165, 70]]}\n", "y: 55", "overlaps"),
        (BLOCK, BLOCK + "  ditches: {x: 170, y: 55, width: 30, length: 8}\n", "y: 55, heading", "Ditch"),
        (BLOCK, BLOCK + "  pedestrians: {x: 151, y: 100}\n", "151", "overlaps"),
        ("x: 150, y: 40,", "x: 150, y: 90,", "y: 90", "its center is inside"),
        ("{evasion:", "{evasoin:", "evasoin", '"evasion"'),
        ("one-die", "one-dye", "one-dye", '"one-die"'),
        ("skeeter,", "skeetr,", "skeetr", '"skeeter"'),
        ("length: 40}", "length: 40, made-of: wrecked-vehicle}", "wrecked", "wrecked-vehicle"),
        ("width: 300", "width: 5001", "5001", "5,000"),
        ("width: 120, length: 40", "width: 500, length: 410", "map:", "limit is 2,000"),
    ],
)
def test_a_bad_scenario_is_refused_with_its_line_and_cause(edition, old, new, blamed, cause):
    text = EXAMPLE.replace(old, new)
    with pytest.raises(FileError) as refusal:
        with_scenario(text, edition)
    (fault,) = refusal.value.faults
    assert cause in fault.cause
    assert fault.line - 3 == line_of(text, blamed)


def test_cars_may_start_touching_each_other_and_a_wall(edition):
    text = EXAMPLE.replace("y: 55", "y: 77").replace("y: 25", "y: 71")
    assert [start.y for start in with_scenario(text, edition).scenarios["park"].starts] == [71, 77]


def test_a_file_in_data_is_checked_as_the_edition_loads(tmp_path):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    text = EXAMPLE.replace("y: 55", "y: 100")
    (tmp_path / "data/scenarios/car-park.yaml").write_text(text, "utf-8")
    line = line_of(text, "y: 100")
    with pytest.raises(FileError, match=rf"^data/scenarios/car-park.yaml, line {line}: car-park.starts\[2\]: overlaps"):
        read_edition(tmp_path / "data")


def test_a_new_scenario_gets_its_page_with_every_piece_in_inches(edition):
    edition = with_scenario(EXAMPLE + EVERYTHING, edition)
    page = pages(edition)
    text = next(part for part in page.text.split("\n\n") if part.startswith("Car park")).replace("\xa0", " ")
    # An inch is 16/3 ft, so 150 ft is 28.125 in, 100 is 18.75, 120 is 22.5 and 40 is 7.5.
    assert "A. Concrete barrier | (28.25, 18.75) | 22.5 × 7.5, 30 HP" in text
    assert "Car 2 | (32, 10.25) | 20 mph, facing east" in text
    assert re.findall(r"^([A-Z])\. ", text, re.MULTILINE) == list("ABCDEFGHIJKL")
    assert 'href="arena.html#v=2&amp;arena.scenario=park"' in page.html
    assert "<i>" not in page.html
    assert "Car park | 2 | 56.25 × 37.5 in" in overview(edition).text


def test_a_map_is_drawn_north_up_in_few_elements(edition):
    park = map_drawing(with_scenario(EXAMPLE, edition).scenarios["park"])
    assert '<path class="block" d="M90,-120 210,-120 210,-80 90,-80z">' in park
    assert all(map_drawing(scenario).count("</") <= 30 for scenario in edition.scenarios.values())


# Normal sight, and then Machado, Oliveira and Fernandes (2009) for no red, green or blue cones.
SIGHTS = (
    ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
)
TO_XYZ = (0.434, 0.376, 0.19), (0.2126, 0.7152, 0.0722), (0.0178, 0.1095, 0.8727)


def lab(color, sight):
    def through(matrix, values):
        return [min(max(sum(a * b for a, b in zip(row, values, strict=True)), 0), 1) for row in matrix]

    light = [((byte / 255 + 0.055) / 1.055) ** 2.4 for byte in bytes.fromhex(color)]
    x, y, z = (value ** (1 / 3) for value in through(TO_XYZ, through(sight, light)))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("sight", SIGHTS)
def test_the_cars_colors_differ_from_each_other_and_the_asphalt_for_every_reader(sight):
    css = (ROOT / "ballistic/widgets/web/arena-map.css").read_text("utf-8")
    paints = dict(re.findall(r"\.paint-(\w+) \{ --paint: #(\w{6})", css))
    assert (tuple(paints), len(paints)) == (CAR_COLORS, 8)
    seen = [lab(color, sight) for color in (*paints.values(), re.search(r"--tarmac: #(\w{6})", css)[1])]
    assert min(math.dist(a, b) for a, b in combinations(seen, 2)) > 20
