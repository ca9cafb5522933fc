"""The book in Firefox and WebKit. Playwright cannot drive their system builds."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import SNAPSHOT_KEPT

pytestmark = pytest.mark.slow
AT_REST = """const [map, done] = arguments;
const before = map.getAttribute("viewBox");
setTimeout(() => done(map.getAttribute("viewBox") === before), 400);"""
CATCH_DOWNLOAD = """window.caught = new Promise((done) => {
  HTMLAnchorElement.prototype.click = function () { done(fetch(this.href).then((file) => file.text())) };
});"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"needs {names[0]} on PATH; see docs/testing.md"
    return found


def firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(request):
    screen = subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True)
    request.addfinalizer(screen.terminate)
    environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Visitor:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, chapter, calculator):
        self.driver.get(f"{self.url}book/{chapter}.html")
        return self.at(calculator)

    def find(self, selector):
        idle = f":not([aria-busy]) > {self.root} {selector}"
        element = WebDriverWait(self.driver, 60).until(lambda driver: driver.find_element(By.CSS_SELECTOR, idle))
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
        return element

    def type(self, name, text):
        box = self.find(f'[type=text][name="{name}"]')
        self.driver.execute_script("arguments[0].focus(); arguments[0].select()", box)
        webdriver.ActionChains(self.driver).send_keys(text).perform()
        return self

    def tap(self, name, value=""):
        self.find(f'[data-name="{name}"][data-value="{value}"], {self.root} [name="{name}"][value="{value}"]').click()
        return self

    def press(self, *labels):
        """Press the buttons whose labels start so, by the keyboard, as two clicks on one spot are a double tap."""
        for label in labels:
            self.find("*")
            named = f'//*[@data-live]//button[starts-with(normalize-space(), "{label}") or @aria-label="{label}"]'
            self.driver.find_element(By.XPATH, named).send_keys(Keys.ENTER)
        return self

    def turn(self, chapter, calculator):
        """Follow the contents' link to a chapter."""
        self.driver.find_element(By.CSS_SELECTOR, '[popovertarget="contents"]').click()
        self.driver.find_element(By.CSS_SELECTOR, f'#contents a[href$="{chapter}.html"]').click()
        return self.at(calculator)

    def at(self, calculator):
        self.root = f'[data-calculator="{calculator}"][data-live]'
        return self

    def drag(self, start, end):
        """Between two points of the arena's map, in feet."""
        on_screen = "return new DOMPoint(...arguments[1]).matrixTransform(arguments[0].getScreenCTM()).toJSON()"
        stage = self.find("[data-camera]")
        WebDriverWait(self.driver, 20).until(lambda driver: driver.execute_async_script(AT_REST, stage))
        first, last = (self.driver.execute_script(on_screen, stage, [x, -y]) for x, y in (start, end))
        mouse = ActionBuilder(self.driver, duration=100)
        mouse.pointer_action.move_to_location(round(first["x"]), round(first["y"])).pointer_down()
        mouse.pointer_action.move_to_location(round(last["x"]), round(last["y"])).pointer_up()
        mouse.perform()
        return self

    def download(self, label):
        """The file's text. WebKit's driver cannot save downloads, so it is caught on its way there."""
        self.find("*")
        self.driver.execute_script(CATCH_DOWNLOAD)
        self.press(label)
        return self.driver.execute_script("return caught")

    def choose(self, name, value):
        Select(self.find(f'select[name="{name}"]')).select_by_value(value)
        return self

    def reload(self):
        """Come back to the bare address, so that nothing is restored from a link."""
        self.find("*")
        WebDriverWait(self.driver, 60).until(
            lambda driver: driver.find_element(By.CSS_SELECTOR, ":root:not([data-saving])")
        )
        address = self.driver.current_url.partition("#")[0]
        self.driver.get("about:blank")
        self.driver.get(address)
        return self

    def says(self, text, where="[role=status]"):
        def shown():
            return self.find(where).get_property("textContent")

        WebDriverWait(self.driver, 20).until(lambda _: text in shown(), f"{text!r} is not in {shown()!r}")
        return self


@pytest.fixture(params=[firefox, webkit], scope="module")
def driver(request):
    with request.param(request) as running:
        running.set_window_size(500, 900)
        yield running


@pytest.fixture
def visitor(driver, server):
    return Visitor(driver, server.url)


def test_the_scale_converter(visitor):
    visitor.open("rules/speed", "distance").type("speed", "45").tap("scale", "1/24").says("34.67 in")


def test_the_maneuver_calculator_and_its_chart(visitor):
    visitor.open("rules/maneuvers", "maneuver").type("speed", "45").says("D5").says("66.7%", ".plot")


def test_the_crash_roller(visitor):
    visitor.open("rules/losing-control", "crash").tap("roll:pad", "1").tap("roll:pad", "4").says("Moderate skid")


def test_a_saved_car_survives_a_reload(visitor):
    visitor.open("garage/builder", "car").type("set:name", "Night Heron")
    visitor.tap("tab", "garage").says("Night Heron", '[data-name="load"] b')
    visitor.reload().tap("tab", "garage").says("Night Heron", '[data-name="load"] b')


def test_a_fight_resumes_in_mid_roll_after_a_reload(visitor):
    visitor.open("table/fight", "fight").choose("add", "sample:skeeter").tap("set:speed", "60").tap("apply")
    visitor.tap("start").tap("die", "2").tap("apply").says("Move 16 in")
    visitor.press("Bend").tap("set:angle", "60").says("D6").tap("spend", "1").tap("die", "3").tap("die", "1")
    visitor.reload().tap("die", "4").says("Moderate skid", ".so-far").tap("apply").says("Skeeter, 30 mph")


def test_a_return_visit_restores_the_snapshot(visitor):
    visitor.open("rules/speed", "distance").says("16 in")
    visitor.driver.set_script_timeout(100)
    _, address = visitor.driver.execute_script(f"return ({SNAPSHOT_KEPT})()")
    visitor.open("rules/maneuvers", "maneuver").type("speed", "45").says("D5")
    # A snapshot that had failed would have been emptied.
    assert (
        visitor.driver.execute_script("return caches.match(arguments[0]).then((kept) => kept.status)", address) == 200
    )


def test_pages_turn_in_place_and_back_restores_the_inputs(visitor):
    visitor.open("rules/speed", "distance").type("speed", "45").says("13 in")
    WebDriverWait(visitor.driver, 20).until(lambda driver: "speed=45" in driver.current_url)
    visitor.driver.execute_script("window.marked = true")
    visitor.turn("maneuvers", "maneuver").type("speed", "45").says("D5")
    visitor.turn("builder", "car").says("¥")
    visitor.driver.back()
    visitor.at("maneuver").says("D5").driver.back()
    visitor.at("distance").says("13 in")
    assert visitor.driver.execute_script("return window.marked")


def test_a_turn_is_steered_in_the_arena_and_survives_a_reload(visitor):
    visitor.open("table/arena", "arena").tap("dice", "entered").press("Start", "Die shows 6", "Die shows 1", "Apply")
    visitor.press("Menu").tap("dice", "rolled").press("Back", "Menu", "Move anything")
    visitor.drag((42, 128), (60, 24)).drag((342, 128), (180, 40)).press("Done", "35 mph")
    visitor.drag((97, 24), (97, 33)).says("left").says("D1").press("End turn").says("Firebug,")
    visitor.reload().says("Firebug,").press("Menu", "Log").says("Skeeter: Bend", "form")


def start_a_league(visitor):
    visitor.open("table/league", "league").press("New league").type("set:name", "Tuesday").press("Start it")
    visitor.type("set:name", "Ada").press("Add").choose("set:design", "skeeter").press("Pay", "Add a driver")
    return visitor.type("set:name", "Bo").press("Add").choose("set:design", "firebug").press("Pay")


def test_a_league_records_a_fight_and_survives_a_reload(visitor):
    start_a_league(visitor).press("Fight", "Start the fight", "Roll for order")
    while "Ready to apply" not in visitor.find("[role=status]").text:
        visitor.press("Roll for me")
    visitor.press("Apply", "More", "End the fight", "Ada's Skeeter", "Apply").says("Ada's Skeeter wins")
    visitor.press("Record").says("1 fight")
    visitor.reload().says("1 fight")
    assert '1,"Ada"' in visitor.download("Standings as CSV")


def test_a_backup_carries_a_car_and_a_league_to_another_address(visitor, serve, site, tmp_path):
    start_a_league(visitor).turn("builder", "car").type("set:name", "Night Heron")
    backup = visitor.turn("saves", "saves").says("1 car").says("1 league").download("Download a backup")
    (tmp_path / "backup.json").write_text(backup, "utf-8")
    other = Visitor(visitor.driver, serve(site).url).open("table/saves", "saves").says("Nothing saved yet")
    other.find('[name="restore"]').send_keys(str(tmp_path / "backup.json"))
    other.says("1 car").says("1 league").turn("league", "league").says("2 drivers")
    other.turn("builder", "car").tap("tab", "garage").says("Night Heron", '[data-name="load"] b')
