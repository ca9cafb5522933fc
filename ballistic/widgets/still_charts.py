"""Charts as SVG, drawn from Vega specs in the user's cache, since Altair takes a second to import."""

import html
import json
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path

import vl_convert

from ballistic.core.cache import PACKAGE, cached, digest
from ballistic.core.names import check_known

EMPTY_CHART = re.compile(r'(<div class="plot" data-chart="([^"]+)" data-rows="([^"]*)"[^>]*>)(?=</div>)')


@cache
def vega_specs() -> str:
    """Every chart's spec by its name, as JSON."""
    key = digest([PACKAGE / "widgets/charts.py"], version("altair"), version("vl-convert-python"))
    return (cached("charts", key, _write_specs) / "charts.json").read_text("utf-8")


def _write_specs(folder: Path) -> None:
    from ballistic.widgets.charts import CHARTS, vega_lite

    specs = {name: vl_convert.vegalite_to_vega(vega_lite(name)) for name in CHARTS}
    (folder / "charts.json").write_text(json.dumps(specs), "utf-8")


def chart_svg(name: str, values: object) -> str:
    specs = json.loads(vega_specs())
    check_known("chart", name, specs)
    data = [{**source, "values": values} if source["name"] == "rows" else source for source in specs[name]["data"]]
    # Vega in the browser numbers its clip paths from 1 too, and a live chart must not pick up a still one's.
    return re.sub(r'(id="|url\(#)clip', r"\1still-clip", vl_convert.vega_to_svg({**specs[name], "data": data}))


def with_charts(page: str) -> str:
    """Fill each empty chart in some HTML with its SVG."""
    return EMPTY_CHART.sub(lambda at: at[1] + chart_svg(at[2], json.loads(html.unescape(at[3]))), page)
