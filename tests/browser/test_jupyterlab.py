"""Downloaded chapters, run in JupyterLab from a folder that holds nothing else."""

import os
import re
import shutil
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Widget

TOKEN = "test"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module")
def lab(folder, tmp_path_factory):
    home = tmp_path_factory.mktemp("jupyter")
    places = ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR")
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=18888", f"--IdentityProvider.token={TOKEN}"),
        *("--LabApp.expose_app_in_browser=True", "--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    environment = {**os.environ, **{name: str(home / name) for name in places}}
    log = home / "log"
    with log.open("w") as output:
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *options], cwd=folder, env=environment, stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + 90
        while not (found := re.search(r"(http://127\.0\.0\.1:\d+/)lab", log.read_text())):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield found[1]
    finally:
        server.terminate()
        server.wait(30)


@pytest.fixture
def run_chapter(chromium, lab, folder, site):
    # Tall enough that JupyterLab renders every cell.
    context = chromium.new_context(viewport={"width": 1200, "height": 6000})

    def run(chapter, calculator):
        name = shutil.copy(site / f"book/{chapter}.ipynb", folder).rsplit("/", 1)[1]
        page = context.new_page()
        page.goto(f"{lab}doc/workspaces/{name.removesuffix('.ipynb')}/tree/{name}?token={TOKEN}")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'", timeout=90_000
        )
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)
        widget = Widget(page, calculator)
        page.evaluate(SHOW_CELL, calculator)
        return widget.live()

    yield run
    context.close()


SHOW_CELL = """async (name) => {
  const notebook = jupyterapp.shell.currentWidget.content;
  const cell = notebook.widgets.find((cell) => cell.model.sharedModel.getSource().includes(`calculator("${name}"`));
  await notebook.scrollToCell(cell, "start");
}"""

THE_SLIDER_EXAMPLE = r"""() => {
  const text = jupyterapp.shell.currentWidget.content.widgets.map((cell) => cell.model.sharedModel.getSource()).join();
  return text.match(/```python\n(from ipywidgets[^`]*)/)[1];
}"""

RUN_IN_A_NEW_CELL = """async (source) => {
  const notebook = jupyterapp.shell.currentWidget.content;
  notebook.model.sharedModel.insertCell(0, { cell_type: "code", source });
  notebook.activeCellIndex = 0;
  await notebook.scrollToCell(notebook.activeCell, "start");
  await jupyterapp.commands.execute("notebook:run-cell");
}"""

RUN_THE_SUGGESTED_LINE = r"""async () => {
  const { content, sessionContext } = jupyterapp.shell.currentWidget;
  const [code] = content.widgets.map((cell) => cell.model.sharedModel.getSource()).join("\n").match(/roller\.enter.*/);
  await sessionContext.session.kernel.requestExecute({ code }).done;
}"""


def test_the_scale_converter_answers_and_saves_a_house_rule_to_a_file(run_chapter, folder):
    converter = run_chapter("rules/speed", "distance").set("speed", 45).tap("1/24").says("34.67 in")
    converter.set("house-rule:speed-table", "true-travel").says("66 in")
    saved = folder / "ballistic-saves/house-rules.json"
    assert "true-travel" in saved.read_text()
    converter.tap("Reset").says("34.67 in")
    assert "true-travel" not in saved.read_text()


@pytest.mark.slow
def test_the_maneuver_calculator_gives_odds_and_rolls_a_bootleggers_tires(run_chapter):
    maneuver = run_chapter("rules/maneuvers", "maneuver").says("D6", "50%")
    maneuver.set("kind", "bootlegger").set("speed", 40).set("dice", 2).says("D12", "16.7%")
    expect(maneuver.root.locator(".plot svg")).to_contain_text("16.7%")
    maneuver.roll(5, 5).says("Passed exactly").roll(4).says("each tire −4 HP")


@pytest.mark.slow
def test_the_crash_roller_follows_a_chain_and_obeys_the_notebook_chapters_enter(run_chapter):
    crash = run_chapter("rules/losing-control", "crash").set("table", 2).roll(4, 6).says("Minor fishtail and skid")
    crash.roll(5).says("5 ft right").roll(4, 5, 3).says("spins out", "35 ft", "tire −3 HP")

    roller = run_chapter("reference/notebook", "crash").says("Moderate skid")
    roller.page.evaluate(RUN_THE_SUGGESTED_LINE)
    roller.says("Severe skid", "50 mph")
    expect(roller.box("speed")).to_have_value("100")


@pytest.mark.slow
def test_the_notebook_chapters_slider_is_linked_both_ways_and_a_second_view_downloads_nothing(run_chapter):
    page = run_chapter("reference/notebook", "crash").page
    page.evaluate(RUN_IN_A_NEW_CELL, page.evaluate(THE_SLIDER_EXAMPLE))
    bend, readout = Widget(page, "maneuver").live().says("D4"), page.locator(".widget-readout").first
    page.locator(".widget-slider .noUi-handle").first.press("ArrowLeft")
    expect(bend.box("speed")).to_have_value("50")
    bend.set("speed", 40).says("D2")
    expect(readout).to_have_text("40")
    expect(page.locator(".widget-label", has_text="Chance")).to_have_text("Chance: 1")

    downloads = []
    page.on("download", lambda download: downloads.append(download))
    page.evaluate(RUN_IN_A_NEW_CELL, 'tracker = calculator("fight", fight=after); VBox([tracker, tracker])')
    first, second = Widget(page, "fight").root.nth(0), Widget(page, "fight").root.nth(1)
    for label in "More", "Export", "Back":
        first.get_by_role("button", name=label, exact=True).click()
    expect(second.get_by_role("status")).to_contain_text("Firebug, 25 mph")
    assert len(downloads) == 1


def test_the_builder_prices_a_car_draws_its_chart_and_saves_it_to_a_file(run_chapter, folder):
    builder = run_chapter("garage/builder", "car").set("set:name", "Rook").set("budget", "1").says("over budget")
    (saved,) = (folder / "ballistic-saves/cars").glob("*.json")
    assert '"name":"Rook"' in saved.read_text()
    expect(builder.set("tab", "power").root.locator(".plot svg")).to_be_visible()
    expect(builder.set("tab", "garage").root).to_contain_text("no web address")
    builder.tap("Open a copy of a sample").root.get_by_role("button", name="Skeeter").click()
    builder.says("¥15,125 · 2,431 lb")


@pytest.mark.slow
def test_a_car_is_dragged(run_chapter):
    measure = run_chapter("rules/space", "measure").says("at its left")
    knob = measure.root.locator('[data-piece="target"] [data-grip="turn"]')
    knob.press("Shift+ArrowRight")
    expect(measure.box("target")).to_have_value("80,70,295,30")
    knob.drag_to(measure.root.locator('[data-piece="firer"] [data-grip="move"]'))
    measure.says("at its front")
