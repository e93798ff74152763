"""Real browsers for the tests: Debian's Chromium and Firefox, both behind Playwright's one interface.

    from browsers import browser, downloaded, opened  # noqa: F401 (a fixture: each test runs in both)

    def test_it(browser, address):
        with opened(browser, address, width=PHONE) as page:  # or opened(browser), for file:// alone
            page.goto("/editor")  # or page.goto(path.as_uri())
            page.locator("[type=file]").set_input_files(path)
            name, data = downloaded(page, page.get_by_role("button", name="Download"))

The `page` fixture is such a page of the server. `opened` fails the test on a script's error,
or a request to anywhere else. `-k chromium` picks one browser.
Firefox is driven over WebDriver BiDi, where `page.expect_download` misses files that a script saves.
`barriers(page)` lists what axe-core finds; `make axe` fetches that.
"""

import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

LAPTOP, PHONE = 1280, 360
PATIENCE = 120  # seconds
AXE = Path(__file__).parents[1] / ".axe/package/axe.min.js"
TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"
PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "browser.region.update.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "messaging-system.rsexperimentloader.enabled": False,
    "pdfjs.disabled": True,  # or each saved PDF opens in a tab
    "browser.download.alwaysOpenPanel": False,
    "browser.sessionhistory.max_total_viewers": 0,  # Playwright loses a page that Back takes from memory
    "security.fileuri.strict_origin_policy": True,  # as users have it; Playwright would loosen it
}

expect.set_options(timeout=PATIENCE * 1000)
_folders = {}  # where each browser saves


def need(found, what):
    """Skip without it, except in .ci/run."""
    if not found:
        (pytest.fail if os.environ.get("BOARDPRESS_NEEDS_BROWSER") else pytest.skip)(f"no {what}")


@pytest.fixture(scope="module", params=PROGRAMS)
def browser(request, tmp_path_factory):
    program = next(filter(None, map(shutil.which, PROGRAMS[request.param])), None)
    need(program, request.param)
    folder = tmp_path_factory.mktemp("downloads")
    firefox = {"channel": "moz-firefox", "firefox_user_prefs": PREFERENCES}
    how = firefox if request.param == "firefox" else {"args": QUIET}
    with sync_playwright() as playwright:
        launched = getattr(playwright, request.param).launch(
            executable_path=program, downloads_path=folder, **how
        )
        _folders[launched] = folder
        yield launched
        launched.close()


@contextmanager
def opened(browser, address=None, width=LAPTOP, **options):
    """A page with its own history and storage."""
    context = browser.new_context(
        base_url=address, locale="en-GB", viewport={"width": width, "height": 800}, **options
    )
    context.set_default_timeout(PATIENCE * 1000)
    page, trouble = context.new_page(), []
    own = (address or "file:", "data:", "blob:", "about:")
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("request", lambda sent: sent.url.startswith(own) or trouble.append(sent.url))
    try:
        yield page
        assert not trouble
    finally:
        context.close()


@pytest.fixture
def page(browser, address, request):
    """On a laptop, unless the test is `on_a_phone`."""
    with opened(browser, address, getattr(request, "param", LAPTOP)) as page:
        yield page
        page.wait_for_load_state()  # a page that has yet to get its styles is too wide
        assert not page.evaluate(TOO_WIDE)


on_a_phone = pytest.mark.parametrize("page", [PHONE], indirect=True)
in_chromium_alone = pytest.mark.parametrize("browser", ["chromium"], indirect=True)


def downloaded(page, control):
    """Click, and return the name and the bytes of the file that is saved."""
    browser = page.context.browser
    if browser.browser_type.name == "chromium":
        with page.expect_download() as download:
            control.click()
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()
    control.click()
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        files = list(_folders[browser].iterdir())
        if len(files) == 1 and files[0].suffix != ".part" and (data := files[0].read_bytes()):
            files[0].unlink()
            return files[0].name, data
        page.wait_for_timeout(50)
    raise TimeoutError("nothing was saved")


def barriers(page):
    """What axe-core finds, and whether the page scrolls sideways."""
    need(AXE.exists(), "axe-core: run `make axe`")
    page.evaluate(AXE.read_text("utf-8") + ";0")
    found = page.evaluate(
        "axe.run({ preload: false, resultTypes: ['violations'] }).then((r) => r.violations)"
    )
    lines = [f"{rule['id']}: {node['html'][:120]}" for rule in found for node in rule["nodes"]]
    return [*lines, *(["scrolls sideways"] if page.evaluate(TOO_WIDE) else [])]
