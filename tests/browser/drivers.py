"""Browsers under WebDriver, which leaves tab focus and the back/forward cache as a reader has them.

`python -m tests.browser.drivers` installs those that are missing, where it can.
"""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.chromium import FLAGS, NO_OTHER_HOST

GECKODRIVER = Path(sys.prefix, "geckodriver")
PROGRAMS = {
    "chromium": ["chromedriver"],
    "firefox": ["geckodriver", "firefox"],
    "webkit": ["WebKitWebDriver", "Xvfb"],
}
DEBIAN = {
    "chromedriver": "chromium-driver",
    "firefox": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def find(program):
    return shutil.which(program) or shutil.which(program, path=GECKODRIVER / "bin")


def _chromium(stack):
    options = webdriver.ChromeOptions()
    for flag in ["--headless", *FLAGS, NO_OTHER_HOST, *["--no-sandbox"] * IS_ROOT]:
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(find("chromedriver")))


def _firefox(stack):
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.set_preference("network.dns.forceResolve", "127.0.0.1")  # no other host
    return webdriver.Firefox(options, webdriver.FirefoxService(find("geckodriver")))


def _webkit(stack):
    screen = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24"], stdout=subprocess.PIPE
    )
    stack.enter_context(screen)
    stack.callback(screen.terminate)
    environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().decode().strip()}"}
    service = webdriver.WebKitGTKService(find("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@contextmanager
def started(name):
    if missing := [program for program in PROGRAMS[name] if not find(program)]:
        pytest.skip(f"{name} needs {' and '.join(missing)}; run: python -m tests.browser.drivers")
    with ExitStack() as stack:
        driver = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[name](stack)
        stack.callback(driver.quit)
        driver.set_window_size(1366, 850)
        yield Tab(driver)


class Tab:
    """The tab that is in front."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        return WebDriverWait(self.driver, 60, 0.1, [WebDriverException]).until(lambda _: condition())

    def find(self, selector):
        element = self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))
        self.driver.execute_script(
            "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element
        )
        return element

    def press(self, within, label):
        path = (
            f".//*[self::button or self::summary or self::a][normalize-space()='{label}' or span='{label}']"
        )
        self.until(lambda: self.find(within).find_element(By.XPATH, path).click() or True)

    def text(self, selector):
        return self.driver.execute_script("return document.querySelector(arguments[0]).textContent", selector)

    def shows(self, selector, words):
        try:
            self.until(lambda: words in self.text(selector))
        except WebDriverException:
            shown = self.text(selector)
            assert words in shown, f"It ends {shown[-600:]!r}. The notices are {self.text('.db-status')!r}."


if __name__ == "__main__":
    packages = [package for program, package in DEBIAN.items() if not find(program)]
    if packages and IS_ROOT and shutil.which("apt-get"):
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages], check=True)
    if not find("geckodriver") and shutil.which("micromamba"):  # Debian has none
        subprocess.run(
            ["micromamba", "create", "-qy", "-p", GECKODRIVER, "-c", "conda-forge", "geckodriver"], check=True
        )
