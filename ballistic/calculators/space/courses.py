"""How two courses give a net speed, in words."""

from ballistic.combat.targeting import Course, net_speed
from ballistic.core.working import Step

COURSES: dict[Course, str] = {"same-way": "the same way", "opposed": "opposed", "crossing": "crossing"}


def course_steps(apart: float, own: int, other: int, course: Course) -> list[Step]:
    """For a firer doing `own` mph and a target doing `other`, on courses that are so many degrees `apart`."""
    why = f"The courses are {apart:g}° apart" if other else "The target is stopped"
    how = {
        "same-way": f"So take the difference between {own} and {other}",
        "opposed": f"So add {own} and {other}",
        "crossing": "So only the target's own speed counts",
    }
    return [
        Step(f"{why}, which counts as {COURSES[course]}.", "courses", ("course",)),
        Step(f"{how[course]}: the net speed is {net_speed(course, own, other)} mph.", "courses", ("net-speed",)),
    ]
