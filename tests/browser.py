"""Pages in real Chromium, offline. Import both fixtures: `from browser import chromium, visit`."""

import os
import shutil
from pathlib import Path

import pytest

DESKTOP, PHONE = 1280, 375
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]


@pytest.fixture(scope="module")
def chromium():
    """The browser that $CHROMIUM names, or the one on the PATH."""
    from playwright.sync_api import sync_playwright

    path = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if path is None:
        pytest.fail("These tests need `chromium` on the PATH, or its path in $CHROMIUM.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """`visit(path, width)` opens a file and returns Playwright's page.

    The test fails if a page asks for anything but a local file, logs an error or opens a dialog.
    """
    context = chromium.new_context(offline=True, service_workers="block")
    faults = []

    def screen(route):
        if route.request.url.startswith("file:"):
            route.continue_()
        else:
            faults.append(f"request for {route.request.url}")
            route.abort()

    def open_page(path, width=DESKTOP):
        page = context.new_page()
        page.on("console", lambda entry: entry.type == "error" and faults.append(entry.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: (faults.append("a dialog"), dialog.dismiss()))
        page.set_viewport_size({"width": width, "height": 900})
        page.goto(Path(path).absolute().as_uri())
        return page

    context.route("**/*", screen)
    yield open_page
    context.close()
    assert not faults


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > window.innerWidth")
