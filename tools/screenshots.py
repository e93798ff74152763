"""Takes the screenshots of the teachers' pages from the built app: in all languages, or in those named.

It needs Chromium.
"""

import io
import shutil
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

DOCS = Path(__file__).parents[1] / "docs"
APP = DOCS.parent / "output/boardpress.html"
PUPILS = {
    "hu": "Anna Bence Csilla Dóra Endre Feri",
    "de": "Anna Ben Clara David Emma Finn",
    "en": "Anna Ben Clara David Emma Finn",
}
TITLES = {"hu": "Csigaverseny", "de": "Schneckenrennen", "en": "Snail Race"}


class Tour:
    def __init__(self, page: Page, lang: str) -> None:
        self.page, self.lang = page, lang
        self.find = page.frame_locator("iframe:last-of-type:not(.coming)").locator

    def visit(self, path: str, sign: str) -> None:
        self.page.goto(f"{APP.as_uri()}#{path}lang={self.lang}")
        expect(self.find(f".has-scripts {sign}").first).to_be_attached()

    def shoot(self, name: str) -> None:
        self.page.wait_for_timeout(1000)  # for a pause in typing to start its update
        expect(self.find("[aria-busy]")).to_have_count(0)
        self.find("body").evaluate("() => (document.activeElement.blur(), scrollTo(0, 0))")
        self.page.wait_for_timeout(500)
        picture = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        picture.quantize(128, Image.Quantize.FASTOCTREE).save(
            DOCS / f"images/app-{name}-{self.lang}.png", optimize=True
        )

    def front(self) -> None:
        self.visit("/?", ".jobs")
        self.shoot("front")

    def play(self) -> None:
        self.visit("/play/reversi?moves=d3+c5&", "#board")
        self.shoot("play")

    def lesson(self) -> None:
        self.visit("/lesson?", "#result img")
        for choice in ("[data-sets=age][value='7']", "[data-sets=piece][value='31']", "#mono"):
            self.find(choice).click()
        self.shoot("lesson")

    def editor(self) -> None:
        self.visit("/editor?base=hexapawn&", "#bench")
        self.find("#title").fill(TITLES[self.lang])
        expect(self.find("#bench")).to_have_attribute("data-title", TITLES[self.lang])
        self.shoot("editor")

    def club(self) -> None:
        self.visit("/club?room=1&game=clobber&game=mancala&", "#result img")
        self.find("#picker summary").click()
        self.find(".tick", has_text=TITLES[self.lang]).click()
        self.shoot("club")

    def tournament(self) -> None:
        self.visit("/tournament?", "#result img")
        self.find("#names-title").click()
        self.find("#names").fill(PUPILS[self.lang].replace(" ", "\n"))
        self.find("#absences input").last.check()
        self.find("#names-title").click()
        self.shoot("tournament")


if __name__ == "__main__":
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for lang in sys.argv[1:] or TITLES:
            tour = Tour(browser.new_page(viewport={"width": 1200, "height": 960}), lang)
            only_english = (tour.front, tour.play) if lang == "en" else ()
            for stop in (*only_english, tour.lesson, tour.editor, tour.club, tour.tournament):
                stop()
