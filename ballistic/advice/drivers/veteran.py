"""The veteran."""

from ballistic.advice.drivers.novices import rookie
from ballistic.advice.drivers.view import Choice, View


def veteran(view: View) -> Choice:
    return rookie(view)
