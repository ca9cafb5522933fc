"""axe-core on every page, with its widgets live and its folds open."""

from pathlib import Path

import pytest

from ballistic.site.npm import node_modules
from tests.books import chapters

QUICK = ("index", "rules/maneuvers", "garage/builder")
PAGES = [page if page in QUICK else pytest.param(page, marks=pytest.mark.slow) for page in [*chapters(), "../search"]]
FAULTS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html, failureSummary }) => [id, html, failureSummary]))"""


@pytest.mark.parametrize("page", PAGES)
def test_no_serious_fault_in_either_theme(reader, page):
    reader.visit(page)
    reader.at_rest()
    reader.page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    reader.page.add_script_tag(path=node_modules(Path(__file__).parent) / "axe-core/axe.min.js")
    for scheme in ("light", "dark"):
        reader.page.emulate_media(color_scheme=scheme)
        assert reader.page.evaluate(FAULTS) == [], scheme
