"""The named widgets, a saved car and a fight in Firefox and WebKit. Playwright cannot drive their system builds."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import SNAPSHOT_KEPT

pytestmark = pytest.mark.slow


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
        self.root = f'[data-calculator="{calculator}"][data-live]'
        return self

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

    def press(self, label):
        """Tap the button whose label starts so."""
        self.find("form")
        named = f'//*[@data-live]//button[starts-with(normalize-space(), "{label}") or @aria-label="{label}"]'
        button = self.driver.find_element(By.XPATH, named)
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", button)
        button.click()
        return self

    def choose(self, name, value):
        Select(self.find(f'select[name="{name}"]')).select_by_value(value)
        return self

    def reload(self):
        """Come back to the bare address, so that nothing is restored from a link."""
        self.find("form")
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
