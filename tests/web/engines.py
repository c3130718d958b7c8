"""WebKit, which is Safari's engine, and Firefox, through Selenium. Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PROGRAMS = {"webkit": ["WebKitWebDriver", "Xvfb"], "firefox": ["geckodriver", "firefox-esr"]}
PATIENCE = 600  # Pyodide starts slowly on a busy machine
# The page may be drawn afresh between finding an element and using it.
REDRAWN = (
    exceptions.StaleElementReferenceException,
    exceptions.NoSuchFrameException,
    exceptions.ElementNotInteractableException,
    exceptions.ElementClickInterceptedException,
)


class Window:
    """`driver` is Selenium's."""

    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)

    def until(self, test):
        try:
            return WebDriverWait(self.driver, PATIENCE, 0.25, REDRAWN).until(lambda _: test())
        except exceptions.TimeoutException:
            raise AssertionError(f"Gave up waiting at: {self.run('return document.body.innerText')[:500]}") from None

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def press(self, label):
        def pressed():
            for button in self.driver.find_elements(By.XPATH, f'//button[normalize-space() = "{label}"]'):
                button.click()
                return True

        self.until(pressed)

    def enter(self, frame):
        self.driver.switch_to.frame(self.find(frame))


def missing(engine):
    return [program for program in PROGRAMS[engine] if not shutil.which(program)]


@contextmanager
def window(engine):
    with ExitStack() as stack:
        driver = _webkit(stack) if engine == "webkit" else _firefox()
        stack.callback(driver.quit)
        yield Window(driver)


def _webkit(stack):
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
    stack.callback(screen.terminate)
    settings = {"DISPLAY": f":{int(screen.stdout.readline())}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=_environment() | settings)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def _firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"), env=_environment()))


def _environment():
    return {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
