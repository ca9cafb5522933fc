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
        page.goto(f"{lab}doc/workspaces/{calculator}/tree/{name}?token={TOKEN}")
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


def test_the_scale_converter_answers_and_saves_a_house_rule_to_a_file(run_chapter, folder):
    converter = run_chapter("rules/speed", "distance").set("speed", 45).tap("1/24").says("34.67 in")
    converter.set("house-rule:speed-table", "true-travel").says("66 in")
    saved = folder / "ballistic-saves/house-rules.json"
    assert "true-travel" in saved.read_text()
    converter.tap("Reset").says("34.67 in")
    assert "true-travel" not in saved.read_text()


def test_the_builder_prices_a_car_draws_its_chart_and_saves_it_to_a_file(run_chapter, folder):
    builder = run_chapter("garage/builder", "car").set("set:name", "Rook").set("budget", "1").says("over budget")
    (saved,) = (folder / "ballistic-saves/cars").glob("*.json")
    assert '"name":"Rook"' in saved.read_text()
    expect(builder.set("tab", "power").root.locator(".plot svg")).to_be_visible()
    expect(builder.set("tab", "garage").root).to_contain_text("no web address")
    builder.tap("Open a copy of a sample").root.get_by_role("button", name="Skeeter").click()
    builder.says("¥15,125 · 2,431 lb")
