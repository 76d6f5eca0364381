"""Hosted, offline and file:// use in Firefox and WebKit.

A browser that is absent is skipped, unless RULES_ALL_BROWSERS is set, as it is in .ci/run.
"""

import os
import shutil
import subprocess
import time
import zipfile
from contextlib import ExitStack, contextmanager, suppress
from fractions import Fraction

import pytest
from selenium import webdriver
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.player import PATIENCE
from tests.browser.support import serve
from tests.browser.table_player import BETWEEN_TAPS_MS
from tests.browser.tiny_site import across, tiny_site
from tests.workshop.support import grapple_chance

#: On a busy machine, WebKitGTK can take half of the usual patience just to start Python.
PATIENCE_SECONDS = 3 * PATIENCE / 1000
#: The agility in the form, and the chance that Python has given for it.
ANSWER = """
const form = document.querySelector("[data-calculator][data-state=ready]");
return form && [form.elements["you.agility"].value, form.querySelector("[data-chance]").dataset.exact];
"""


def program(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    give_up = pytest.fail if os.environ.get("RULES_ALL_BROWSERS") else pytest.skip
    return give_up(f"{names[0]} is not installed. .ci/run shows how to get it.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    # The driver would turn this off, and so hide that Firefox keeps each local file's storage apart.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    driver_path = program("WebKitWebDriver")
    with ExitStack() as stack:
        # WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number.
        command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        # Xvfb's GPU is Mesa's software one, which now and then crashes the page that paints with it.
        environment["WEBKIT_SKIA_ENABLE_CPU_RENDERING"] = "1"
        service = webdriver.WebKitGTKService(driver_path, env=environment)
        yield stack.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        wait(driver, lambda: is_wide(driver))
        yield driver


def is_wide(driver):
    """Widens it if not. A narrow window hides the search, and WebKit can lose a resize."""
    if (width := driver.execute_script("return innerWidth")) <= 1250:
        # A size that the window believes it has already would change nothing.
        driver.set_window_size(1290, 890)
        driver.set_window_size(1300, 900)
    return width > 1250


def wait(driver, condition):
    patient = WebDriverWait(driver, PATIENCE_SECONDS, 0.1, ignored_exceptions=[WebDriverException])
    return patient.until(lambda _: condition())


def wait_for(driver, selector):
    return wait(driver, lambda: driver.find_element(By.CSS_SELECTOR, selector))


def click(driver, selector):
    """Selenium doesn't wait until an element can be clicked, so this tries until it can."""
    with suppress(TimeoutException):
        return wait(driver, lambda: is_wide(driver) and wait_for(driver, selector).click() is None)
    return driver.find_element(By.CSS_SELECTOR, selector).click()  # so that the failure gives its cause


def expect_answer(driver, agility, gap=12):
    def is_right():
        shown, exact = driver.execute_script(ANSWER) or (0, 0)
        return (int(shown), Fraction(exact)) == (agility, across(agility, gap)["across"])

    wait(driver, is_right)


def follow(driver, text):
    """By script, as WebKit's driver now and then refuses a link of the menu as not interactable."""
    # WebKit's By.LINK_TEXT doesn't trim the space around a link's words.
    path, script = f"//a[normalize-space()='{text}']", "arguments[0].click(); return true"
    wait(driver, lambda: driver.execute_script(script, driver.find_element(By.XPATH, path)))


def expect_search_to_work(driver):
    click(driver, ".md-search__input")
    wait(driver, lambda: "Type to start" in wait_for(driver, ".md-search-result__meta").text)
    wait_for(driver, ".md-search__input").send_keys("basilisk")

    def has_arrived():
        if driver.find_element(By.CSS_SELECTOR, "main h1").text == "Tales":
            return True
        driver.find_element(By.CSS_SELECTOR, ".md-search-result__link[href*=old-tales]").click()
        return False

    # Material redraws the results for each letter, and a click on one that is being replaced is lost.
    wait(driver, has_arrived)


def test_hosted_then_offline_then_updated(driver, tmp_path_factory):
    with serve(tiny_site(tmp_path_factory), "/some/where/") as host:
        driver.get(f"{host.url}tiny/leap.html?you.agility=4")
        expect_answer(driver, 4)
        driver.execute_script("window.sameDocument = true")
        follow(driver, "Table")
        follow(driver, "Nimble")
        expect_answer(driver, 6)
        driver.execute_script("history.go(-2)")
        expect_answer(driver, 4)
        assert driver.execute_script("return window.sameDocument")
        wait_for(driver, "html[data-offline=ready]")

    driver.get(f"{host.url}table/?c1.you.agility=7")
    expect_answer(driver, 7)
    expect_search_to_work(driver)

    with serve(tiny_site(tmp_path_factory, 17), host.prefix, port=host.port):
        driver.get(f"{host.url}tiny/leap.html?you.agility=3")
        wait_for(driver, ".ro-update button")
        expect_answer(driver, 3)
        click(driver, ".ro-update button")
        expect_answer(driver, 3, gap=17)


def test_unzipped(driver, tmp_path, tmp_path_factory):
    with zipfile.ZipFile(tiny_site(tmp_path_factory) / "tiny-offline.zip") as archive:
        archive.extractall(tmp_path)
    driver.get((tmp_path / "tiny-offline/index.html").as_uri())
    follow(driver, "a table")
    follow(driver, "Nimble")
    expect_answer(driver, 6)
    expect_search_to_work(driver)


def press(driver, label):
    time.sleep(BETWEEN_TAPS_MS / 1000)
    path = f"(//button[@aria-label='{label}' or normalize-space()='{label}' or @class='{label}'])"

    def is_pressed():
        shown = [each for each in driver.find_elements(By.XPATH, path) if each.is_displayed()]
        return shown and shown[-1].click() is None

    # A button may be redrawn between being found and being pressed.
    wait(driver, is_pressed)


def expect_chips(driver, *texts):
    script = "return [...document.querySelectorAll('[data-creature]')].map((chip) => chip.textContent)"
    wait(driver, lambda: driver.execute_script(script) == list(texts))


def play_at_the_table(driver, url):
    """Leaves a wounded bandit, and an ogre that is selected."""
    driver.get(f"{url}maneuvers/compare.html")
    for line in ("Bandit: AC 12, hp 11, Atk +3 (1d6+1)", "Ogre: AC 11, hp 59, Atk +6 (2d8+4)"):
        if "Bandit" in line:
            press(driver, "Add creatures")
        press(driver, "Add foes")
        wait_for(driver, "dialog[open] textarea").send_keys(line)
        press(driver, "Add")
        wait_for(driver, "dialog.ro-screen-dialog:not([open])")
        if "Bandit" in line:
            press(driver, "Apply Attack")
            wait_for(driver, "dialog[open] [name=damage]").send_keys("7", Keys.ENTER)
            expect_chips(driver, "You", "Bandit 4/11")
    driver.get(f"{url}maneuvers/attack.html")
    expect_chips(driver, "You", "Bandit 4/11", "Ogre 59")
    click(driver, "[name='foe.hp']")
    driver.switch_to.active_element.send_keys("-9", Keys.ENTER)
    expect_chips(driver, "You", "Bandit 4/11", "Ogre 50/59")
    driver.get(f"{url}maneuvers/compare.html")
    press(driver, "ro-undo__main")
    expect_chips(driver, "You", "Bandit 4/11", "Ogre 59")
    # +5 hits AC 11 on 15 faces.
    wait_for(driver, "[data-state=ready] [data-chance='attack.hit'][data-exact='3/4']")


@pytest.mark.long
def test_the_table_hosted(driver, site):
    with serve(site) as host:
        play_at_the_table(driver, host.url)


@pytest.mark.long
def test_the_table_unzipped_and_then_moved(driver, site, tmp_path):
    with zipfile.ZipFile(site / "rules-odds-offline.zip") as archive:
        archive.extractall(tmp_path)
    play_at_the_table(driver, f"{(tmp_path / 'rules-odds-offline').as_uri()}/")
    moved = shutil.move(tmp_path / "rules-odds-offline", tmp_path / "elsewhere")
    driver.get((moved / "maneuvers/shove.html").as_uri())
    expect_chips(driver, "You", "Bandit 4/11", "Ogre 59")


def test_the_workshop(driver, site):
    def expect_grappled(bonus):
        exact = "[data-calculator][data-state=ready] [data-chance=grappled]"
        wait(
            driver,
            lambda: Fraction(wait_for(driver, exact).get_attribute("data-exact")) == grapple_chance(bonus),
        )

    with serve(site, "/some/where/") as host:
        numbers = "c1.you.overpower=5&c1.foe.fortitude=3"
        driver.get(f"{host.url}workshop.html?game=maneuvers&rule=grapple&{numbers}")
        expect_grappled(5)
        for selector in ("[data-file-fold] > summary", ".cm-content"):
            # The driver doesn't scroll for what is under the buttons at the foot of the screen.
            driver.execute_script(
                "arguments[0].scrollIntoView({block: 'center'})", wait_for(driver, selector)
            )
            click(driver, selector)
        driver.switch_to.active_element.send_keys("rolls: {grab: {check: {plus: {luck: 2}}}}")
        expect_grappled(7)
        click(driver, "[data-does=link]")
        link = wait_for(driver, "[data-done] input").get_attribute("value")
        driver.execute_script("localStorage.clear()")
        driver.get(link)
        wait_for(driver, "[data-workshop][data-state=ready] [data-offered]:not([hidden])")
        click(driver, "[data-offered] [data-does=play]")
        wait_for(driver, "article:not([data-awaits-rules]) > .ro-playing")
        driver.get(f"{host.url}maneuvers/grapple.html?{numbers.replace('c1.', '')}")
        expect_grappled(7)
