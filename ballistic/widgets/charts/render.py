"""From a chart's name to its Vega spec, or with rows to a still SVG."""

import html
import inspect
import json
import pkgutil
import re
from functools import cache
from importlib import import_module
from typing import Any

import vl_convert

import ballistic.widgets.charts
from ballistic.widgets.charts.style import CONFIG

_EMPTY_CHART = re.compile(r'(<div class="plot" data-chart="([^"]+)" data-rows="([^"]*)"[^>]*>)(?=</div>)')


def chart_names() -> list[str]:
    """Every public function in this package that returns an Altair chart."""
    return [
        f"{module.name}.{name}"
        for module in pkgutil.iter_modules(ballistic.widgets.charts.__path__)
        for name, member in vars(import_module(f"ballistic.widgets.charts.{module.name}")).items()
        if inspect.isfunction(member) and name[0] != "_" and not inspect.signature(member).parameters
        if hasattr(member.__annotations__.get("return"), "to_dict")
    ]


@cache
def vega_spec(name: str) -> dict[str, Any]:
    module, function = name.split(".")
    chart = getattr(import_module(f"ballistic.widgets.charts.{module}"), function)()
    return vl_convert.vegalite_to_vega({**chart.to_dict(), "config": CONFIG})


def chart_svg(name: str, rows: object) -> str:
    spec = vega_spec(name)
    data = [{**source, "values": rows} if source["name"] == "rows" else source for source in spec["data"]]
    # Vega in the browser numbers its clip paths from 1 too, and a live chart must not pick up a still one's.
    return re.sub(r'(id="|url\(#)clip', r"\1still-clip", vl_convert.vega_to_svg({**spec, "data": data}))


def draw_charts(page: str) -> str:
    """Fill each empty chart in some HTML with its SVG."""
    return _EMPTY_CHART.sub(lambda at: at[1] + chart_svg(at[2], json.loads(html.unescape(at[3]))), page)
