"""The list of parts that can go at one place in the car, each with what it would change."""

from ballistic.apps.builder.view import View, marks, opener
from ballistic.core.markup import Content, Html, tag
from ballistic.core.tables.equipment import Gun, Rocket
from ballistic.core.tables.parts import Listing, Material
from ballistic.garage.car import Entry
from ballistic.garage.editing import NEW, chosen, held, offered, put
from ballistic.widgets.controls import button, chips


def picker(view: View, path: str) -> Html | None:
    if view.picking != path:
        return None
    shelves = offered(view.car, path, view.edition)
    value = held(view.car, path)
    fitted = (value.id,) if isinstance(value, Entry) else value if isinstance(value, tuple) else (value,)
    home = next((name for name, parts in shelves.items() if any(key in parts for key in fitted)), next(iter(shelves)))
    if path.startswith("upgrades") and not value:
        home = next((name for name in shelves if ("motor" in name) == view.sheet.plant.electric), home)
    shelf = view.shelf if view.shelf in shelves else home
    options = [_option(view, path, key, part, key in fitted) for key, part in shelves[shelf].items()]
    if path == "option" and value:
        options.insert(
            0, button("remove", path, tag("b", "None"), view.preview(put(view.car, path, None)), style="option")
        )
    tabs = len(shelves) > 1 and chips("shelf", {name: name for name in shelves}, shelf)
    close = button("pick", path, "Cancel", style="goes-back")
    return tag("div.picker", tabs, tag("div.options", options, data_key=shelf), close, data_key="picker", tabindex=-1)


def add_button(view: View, path: str, text: str, label: str = "") -> Content:
    """Opens the choices for a new entry in the list at `path`."""
    place = f"{path}.{NEW}"
    return opener("pick", place, view.picking == place, f"+ {text}", style="add", label=label), picker(view, place)


def menu(view: View, path: str, label: str, text: Content) -> Html:
    """Shows the part at `path`, and opens the choices for it."""
    shown = opener("pick", path, view.picking == path, tag("span.caption", label), " ", tag("b", text), style="menu")
    return tag("div.choice", shown, picker(view, path), data_key=path)


def figures(part: Listing) -> str:
    """What tells a part from its neighbors in a fight, which no total shows."""
    if isinstance(part, Material):
        return f"{part.hp} HP a layer, DV {part.dv}"
    return f"{part.attack.damage} damage" if isinstance(part, Gun | Rocket) else ""


def _option(view: View, path: str, key: str, part: Listing, fitted: bool) -> Html:
    car = chosen(view.car, path, key, view.edition)
    change = tag("span.change", "Fitted") if car == view.car else view.preview(car, "Take off:" if fitted else "")
    title = tag("span", tag("b", part.name), " ", tag("span.note", figures(part)), marks(part))
    return button(
        f"choose:{path}", key, title, tag("span.summary", part.summary), change, style="option", current=fitted
    )
