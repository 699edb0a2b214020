"""Starting browsers: those on PATH if there are any, else Playwright's downloads."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from support.visitor import PlaywrightVisitor, SeleniumVisitor
from tooling.browsers import DOWNLOADS, chromium_on_path, headless_chromium_on_path

os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(DOWNLOADS))

QUIET_CHROMIUM = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Without this, the headless shell's page crashes where WebAssembly reads out of bounds.
TRAPS = "--js-flags=--wasm-enforce-bounds-checks"
# Automation relaxes this rule, and the offline file has to work under it.
STRICT_FIREFOX = {"security.fileuri.strict_origin_policy": True}


def launch(playwright, engine):
    if engine == "chromium":
        path = headless_chromium_on_path() or chromium_on_path()
        return playwright.chromium.launch(executable_path=path, args=[*QUIET_CHROMIUM, TRAPS])
    if engine == "webkit":
        return playwright.webkit.launch()
    stock = shutil.which("firefox-esr")
    options = {"channel": "moz-firefox", "executable_path": stock} if stock else {}
    return playwright.firefox.launch(firefox_user_prefs=STRICT_FIREFOX, **options)


def whole_chromium(browser_type):
    """Options that launch the browser as people have it, rather than its headless shell."""
    path = chromium_on_path() or browser_type.executable_path
    return {"executable_path": path, "args": QUIET_CHROMIUM}


@contextmanager
def visit(browser, service_worker=False, **options):
    """A new visitor, with empty storage. An uncaught error in the page fails the test."""
    context = browser.new_context(**options)
    if not service_worker:
        context.add_init_script("delete Navigator.prototype.serviceWorker")
    try:
        visitor = PlaywrightVisitor(context.new_page())
        yield visitor
    finally:
        context.close()
    assert not visitor.errors, visitor.errors


def has_webkitgtk():
    return bool(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"))


@contextmanager
def visit_in_webkitgtk():
    """Playwright drives only its own WebKit, so the system's needs Selenium and a screen."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr").glob("lib*/*/webkit*/MiniBrowser")))
            options.add_argument("--automation")
            service = Service(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield SeleniumVisitor(driver)
        finally:
            screen.terminate()
