"""The pictures of the Measuring and moving chapter. Lines, touches and verdicts come from the rules' own geometry."""

from math import pi, sqrt

from ballistic.arena import measuring
from ballistic.arena.geometry import Point, Polygon, ahead, disc, nearest, rectangle, sweep, touches
from ballistic.arena.measuring import Pose, footprint
from ballistic.calculators.space.drawings import Plan
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html
from ballistic.show.parts import figure
from ballistic.show.shown import Shown


def _moved(pose: Pose, course: float, feet: float, turn: float = 0) -> Pose:
    return Pose(*ahead(pose.center, course, feet), pose.heading + turn)


def _wall(plan: Plan, start: Point, heading: float, sections: int) -> list[Html]:
    length = plan.edition.space.sizes.wall_section
    middles = (ahead(start, heading, (section + 0.5) * length) for section in range(sections))
    return [plan.shape(rectangle(middle, heading, length, 3), "wall") for middle in middles]


def ranges(edition: Edition) -> Shown:
    plan = Plan(edition, 80, 40)
    sizes = edition.space.sizes
    firer = Pose(14, 14, 90)
    target = Pose(60, 24, 40)
    shapes = footprint(firer, edition), footprint(target, edition)
    picture = plan.picture(
        f"A tape between the nearest points of two cars reads {measuring.range_between(*shapes)} ft.",
        plan.car(firer),
        plan.car(target, "rival"),
        plan.tape(*shapes),
        plan.label((14, 6), f"{sizes.car_length} × {sizes.car_width} ft", "muted"),
    )
    return figure("Range is the gap, not the distance between centers.", picture)


def zones(edition: Edition) -> Shown:
    plan = Plan(edition, 110, 64)
    target = Pose(55, 32, 90)
    firer = Pose(88, 55, 235)
    side = measuring.zones(target, firer.center, edition)[0]
    names = [
        plan.label(ahead(target.center, measuring.pointing(target, name), feet), name.title())
        for name, feet in zip(measuring.SIDE_ANGLES, (38, 38, 20, 20), strict=True)
    ]
    picture = plan.picture(
        f"A car's diagonals make narrow front and rear zones and wide flanks. The firer is in the {side} zone.",
        plan.zone(target, side),
        plan.diagonals(target),
        plan.line(firer.center, target.center, style="danger"),
        plan.car(target, "rival"),
        plan.car(firer),
        names,
    )
    return figure(f"The yellow car is ahead of its target, yet it strikes the {side} side.", picture)


def arcs(edition: Edition) -> Shown:
    plan = Plan(edition, 110, 70)
    angles = edition.space.arcs
    firer = Pose(12, 35, 90)
    marks: list[Content] = [plan.arc(firer, "front", angles.fixed, 130), plan.car(firer)]
    for pose, below in (Pose(84, 58, 170), 13), (Pose(50, 15, 80), 9):
        bears = measuring.bears(firer, "front", angles.fixed, footprint(pose, edition))
        verdict = plan.label((pose.x, pose.y - below), "In the arc" if bears else "Out of it", "strong")
        marks += [plan.car(pose, "rival"), verdict]
    fixed = plan.picture(f"A fixed gun covers {angles.fixed}° to either side. One corner in that is enough.", marks)
    mounted = Pose(26, 34, 0)
    crewed = Pose(74, 34, 0)
    wider = plan.picture(
        f"A 180° mount covers a half circle, and a hand weapon {angles.window}° to either side of its window.",
        plan.arc(mounted, "front", 90, 23),
        plan.arc(crewed, "right", angles.window, 30),
        plan.car(mounted),
        plan.car(crewed),
        plan.label((26, 8), "180° mount"),
        plan.label((84, 8), "Right window"),
    )
    return figure("Every arc starts at the center of the car.", fixed, wider)


def sight(edition: Edition) -> Shown:
    plan = Plan(edition, 110, 84)
    firer = Pose(12, 40, 90)
    block = rectangle((48, 33), 0, 26, 8)
    marks: list[Content] = []
    verdicts = []
    for pose in Pose(76, 74, 90), Pose(76, 48, 0), Pose(76, 18, 70):
        view = measuring.line_of_sight(firer.center, footprint(pose, edition), [block])
        if view is None:
            verdicts.append("No shot")
            marks.append(plan.line(firer.center, pose.center, style="faint"))
        else:
            verdicts.append("Concealed" if view.concealed else "Open")
            marks.append(plan.line(firer.center, view.points[0], style="danger"))
        marks += [plan.car(pose, "rival"), plan.label((pose.x + 19, pose.y), verdicts[-1], "strong")]
    description = f"Three targets, each farther behind a wall: {', '.join(verdicts).lower()}."
    picture = plan.picture(description, marks, plan.shape(block, "wall"), plan.car(firer))
    return figure("Try the center first, and then the corners.", picture)


def courses(edition: Edition) -> Shown:
    plan = Plan(edition, 120, 76)
    limits = edition.space.courses
    firer = Pose(16, 30, 0)
    target = Pose(76, 38, 0)
    marks: list[Content] = [
        plan.arc(target, "front", limits.same_way, 35),
        plan.arc(target, "rear", 180 - limits.opposed, 35, "zone"),
    ]
    for heading in 0, 90, 180, 270:
        name = measuring.course_between(firer.heading, heading, 1, edition).replace("-", " ").capitalize()
        marks.append(plan.arrow(target.center, ahead(target.center, heading, 16), style="line"))
        marks.append(plan.label(ahead(target.center, heading, 28 if heading % 180 else 24), name))
    picture = plan.picture(
        f"Up to {limits.same_way}° from your course is the same way, and from {limits.opposed}° it is opposed.",
        marks,
        plan.arrow(firer.center, ahead(firer.center, 0, 24)),
        plan.car(firer),
        plan.label((16, 16), "You"),
    )
    return figure("Which way is the target going? Where it is makes no difference.", picture)


def flames(edition: Edition) -> Shown:
    plan = Plan(edition, 110, 50)
    firer = Pose(11, 25, 90)
    pictures = []
    if cone := next((gun.cone for gun in edition.catalogue.guns.values() if gun.cone), None):
        flame = measuring.flame_cone(measuring.edge_middle(firer, "front", edition), firer.heading, cone)
        marks: list[Content] = [plan.shape(flame, "hot.wash"), plan.car(firer)]
        for pose, above in (Pose(80, 31, 100), 10), (Pose(48, 16, 90), -9):
            verdict = "Burns" if touches(flame, footprint(pose, edition)) else "Safe"
            marks += [plan.car(pose, "rival"), plan.label((pose.x, pose.y + above), verdict, "strong")]
        pictures.append(plan.picture(f"A flame {cone.length} ft long, from the middle of a car's nose.", marks))
    target = Pose(76, 25, 20)
    center = nearest(footprint(target, edition), firer.center)
    step = edition.combat.damage.blast_step
    pictures.append(
        plan.picture(
            f"A blast is centered on the target's nearest point, with a ring for every {step} ft.",
            [plan.arc(Pose(*center, 0), "front", 180, step * ring, "hot.wash") for ring in (1, 2)],
            plan.line(firer.center, center, style="danger"),
            plan.car(firer),
            plan.car(target, "rival"),
        )
    )
    return figure(f"A flame, and a blast with a ring for every {step} ft.", *pictures)


def _path(plan: Plan, title: str, description: str, poses: list[Pose], *marks: Content, style: str = "") -> Html:
    """A car at the last of `poses`, with its ghost at each of the others."""
    return plan.picture(
        f"{title}: {description}.",
        plan.line(*(pose.center for pose in poses), style="danger" if style else "path"),
        [plan.car(pose, "ghost") for pose in poses[:-1]],
        marks,
        plan.car(poses[-1], style),
        plan.label((plan.wide / 2, plan.deep - 4), title, "strong"),
    )


def move(edition: Edition) -> Shown:
    plan = Plan(edition, 100, 56)
    spacing = edition.space.paths.spacing
    start = Pose(11, 12, 90)
    first = _moved(start, 90, 30, -30)
    second = _moved(first, first.heading, spacing, -30)
    end = _moved(second, second.heading, 26)
    note = plan.label((first.x + 32, first.y - 3), f"At least {spacing} ft apart")
    picture = _path(plan, "Two bends", f"they are {spacing} ft apart", [start, first, second, end], note)
    return figure("Measure the move along the line that the car's center follows.", picture)


def maneuvers(edition: Edition) -> Shown:
    plan = Plan(edition, 90, 46)
    kinds = edition.maneuvers.kinds
    length = edition.space.paths.shunt
    start = Pose(11, 12, 90)
    pivot = _moved(start, 90, 26)
    bent = pivot._replace(heading=60)
    pictures = [_path(plan, "Bend", "the car turns about its center", [start, pivot, bent, _moved(bent, 60, 36)])]
    if shunt := kinds.get("shunt"):
        over = _moved(_moved(pivot, 90, length), 0, shunt.sideways)
        note = plan.label((66, 10), f"{shunt.sideways} ft over, in {length} ft")
        poses = [start, pivot, over, _moved(over, 90, 26)]
        pictures.append(_path(plan, "Shunt", "the car slides across with its nose straight", poses, note))
    high = Pose(11, 20, 90)
    before = _moved(high, 90, 26)
    if swerve := kinds.get("swerve"):
        wide = _moved(before, 180, swerve.sideways, -30)
        poses = [high, before, wide, _moved(wide, wide.heading, 40)]
        pictures.append(_path(plan, "Swerve", "the car steps away from the corner, and then bends into it", poses))
    if drift := kinds.get("drift"):
        wide = _moved(before, 180, drift.sideways, -30)
        sliding = _moved(wide, wide.heading, 26, -45)
        course = plan.arrow(sliding.center, ahead(sliding.center, wide.heading, 18))
        poses = [high, before, wide, sliding]
        pictures.append(_path(plan, "Drift", "after a swerve, the nose points inside the new course", poses, course))
    return figure("The pale cars show where the car has been.", *pictures)


def crashes(edition: Edition) -> Shown:
    plan = Plan(edition, 90, 40)
    start = Pose(12, 16, 90)
    skid = list(edition.crashes.skids.values())[-1]
    spin = edition.crashes.spinout
    skidded = _moved(start, 90, skid.feet, -skid.angle)
    onward = plan.arrow(ahead(skidded.center, 90, 7), ahead(skidded.center, 90, 30), style="danger")
    slid = _moved(start, 90, spin.slide)
    spun = [_moved(slid, 90, spin.half_turn * quarter / 2, 90 * quarter) for quarter in range(3)]
    rolled = [_moved(start, 90, feet, 90) for feet in (20, 40, 60)]
    angle = max(edition.space.paths.fishtails.values())
    straight = Pose(34, 12, 90)
    nose = measuring.edge_middle(straight, "front", edition)
    swung = _moved(Pose(*nose, 90 + angle), 270 + angle, edition.space.sizes.car_length / 2)
    veering = plan.arrow(nose, ahead(nose, swung.heading, 15), style="danger")
    drawn = (
        ("Skid", f"the nose swings {skid.angle}° while the car slides straight on", [start, skidded], onward),
        ("Spin", "after one half-turn the car faces backward", [start, *spun], None),
        ("Roll", "the car goes broadside along its course", [start, *rolled], None),
        ("Fishtail", f"the car pivots {angle}° about its nose, and goes that way", [straight, swung], veering),
    )
    pictures = (_path(plan, title, words, poses, mark, style="wrecked") for title, words, poses, mark in drawn)
    return figure("The red line is the car's course.", *pictures)


def _stopped(pose: Pose, course: float, obstacle: Polygon, plan: Plan) -> list[Html]:
    """A car that has come along `course` as far as it can, and the point that it touched."""
    feet, point = sweep(footprint(pose, plan.edition), course, plan.wide, obstacle) or (0, pose.center)
    end = _moved(pose, course, feet - plan.edition.space.contact.stops_short)
    trail = plan.line(ahead(end.center, course, -16), end.center, style="path")
    return [trail, plan.car(end), plan.shape(disc(point, 2.5), "hot")]


def contacts(edition: Edition) -> Shown:
    plan = Plan(edition, 110, 44)
    names = {key: kind.name for key, kind in edition.combat.collisions.kinds.items()}
    # Each is its name, where the striker comes from and its course, and the other car.
    pairs = (
        (("head-on", Pose(8, 22, 90), 90, Pose(37, 24, 265)), ("t-bone", Pose(64, 24, 90), 90, Pose(92, 24, 0))),
        (("rear-end", Pose(8, 24, 90), 90, Pose(38, 23, 90)), ("sideswipe", Pose(56, 14, 72), 72, Pose(86, 27, 90))),
    )
    pictures = []
    for pair in pairs:
        marks: list[Content] = []
        for middle, (key, striker, course, other) in zip((28, 82), pair, strict=True):
            marks += [plan.car(other, "rival"), _stopped(striker, course, footprint(other, edition), plan)]
            marks.append(plan.label((middle, 6), names.get(key, key), "strong"))
        pictures.append(plan.picture(" and ".join(names.get(key, key) for key, *_ in pair) + ", from above.", marks))
    other = Pose(36, 30, 90)
    pictures.append(
        plan.picture(
            "A shunt into a car's rear quarter, and a scrape along a wall.",
            plan.car(other, "rival"),
            _stopped(Pose(14, 14, 90), 50, footprint(other, edition), plan),
            plan.label((28, 6), names.get("rear-corner", ""), "strong"),
            _wall(plan, (62, 34), 90, 4),
            _stopped(Pose(58, 18, 70), 70, rectangle((82, 34), 90, 60, 3), plan),
            plan.label((82, 6), f"Wall, under {edition.space.contact.glancing}°", "strong"),
        )
    )
    return figure("The yellow car is the striker, and the red dot is where it touches.", *pictures)


def junk(edition: Edition) -> Shown:
    plan = Plan(edition, 110, 56)
    sizes = edition.space.sizes
    ring = edition.combat.wrecks.junk_feet
    wreck = Pose(80, 31, 60)
    struck = Pose(22, 22, 90)
    radius = sqrt(edition.combat.wrecks.debris[-1] / pi)
    debris = ahead(measuring.edge_middle(struck, "left", edition), 0, radius)
    picture = plan.picture(
        f"A wall in {sizes.wall_section} ft sections, debris beside a car, and junk in a ring {ring} ft from a wreck.",
        _wall(plan, (4, 49), 90, 4),
        plan.label((24, 43), f"{sizes.wall_section} ft sections"),
        plan.shape(disc(debris, 2 * radius), "solid"),
        plan.car(struck, "rival"),
        plan.label((22, 31), "Debris"),
        plan.line(*(ahead(wreck.center, angle, ring) for angle in range(0, 361, 10)), style="faint"),
        plan.car(wreck, "ghost"),
        [plan.shape(disc(ahead(wreck.center, 20 + 72 * piece, ring), sizes.junk), "hot") for piece in range(5)],
        plan.label((80, 5), f"Five pieces, {ring} ft out"),
    )
    return figure("What a fight leaves lying around.", picture)


def patches(edition: Edition) -> Shown:
    plan = Plan(edition, 110, 44)
    load = next(load for load in edition.catalogue.loads.values() if load.width and load.length)
    dropper = Pose(96, 24, 90)
    chaser = Pose(14, 24, 90)
    tail = measuring.edge_middle(dropper, "rear", edition)
    patch = rectangle(ahead(tail, 270, load.length / 2), 90, load.length, load.width)
    feet = measuring.range_between(footprint(chaser, edition), patch)
    picture = plan.picture(
        f"{load.name} on the road, from the tail of one car back to {feet} ft ahead of another.",
        plan.shape(patch, "solid"),
        plan.car(dropper),
        plan.car(chaser, "rival"),
        plan.tape(footprint(chaser, edition), patch),
        plan.label((tail[0] - load.length / 2, 12), load.name),
    )
    return figure("Measure each car's gap as the load falls.", picture)
