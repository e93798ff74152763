"""How long the served page keeps one user waiting, and thirty at once. Needs Chromium.

python -m benchmarks.web [ROUNDS]
"""

import html
import re
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from threading import Barrier

from benchmarks.timing import chromium, served

USERS = 30
SHEETS = ("mini-hex", "draughts", "star-halma", "mancala")
GAMES = (*SHEETS, "reversi", "surakarta")
LANGS = ("hu", "de", "en")
# Changes a field, and answers with the milliseconds until every picture of the new preview can be shown.
CHANGE = """async ([name, value]) => {
  const pictures = () => [...document.querySelectorAll("#result img")];
  const old = pictures()[0].src, field = document.querySelector(`[name=${name}]`), start = performance.now();
  field[field.type === "checkbox" ? "checked" : "value"] = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  while (pictures()[0].src === old) await new Promise((done) => setTimeout(done, 2));
  await Promise.all(pictures().map((picture) => picture.decode()));
  return performance.now() - start;
}"""


def report(what, waits):
    print(f"{what}: {statistics.median(waits):.0f} ms", flush=True)


def previews(port, rounds):
    """Each change is one that no cache has seen."""
    waits = {"piece": [], "mono": []}
    with chromium() as browser:
        page = browser.new_page()
        for number in range(rounds):
            for game in SHEETS:
                page.goto(f"http://127.0.0.1:{port}/game/{game}?ui=en")  # which the room does not fill in
                for name, value in (("piece", f"{10 + number / 10}"), ("mono", True)):
                    waits[name].append(page.evaluate(CHANGE, [name, value]))
    report("the preview after typing a size", waits["piece"])
    report("the preview after a tick", waits["mono"])


def visit(port, user, number):
    """The front page, a game with its previews, and its PDF. The wait for each, or None if it failed."""
    connection, waits = HTTPConnection("127.0.0.1", port, timeout=300), []

    def get(path, ending):
        start = time.perf_counter()
        try:
            connection.request("GET", path)
            answer = connection.getresponse()
            body = answer.read()
            whole = answer.status == 200 and body.rstrip().endswith(ending)
        except (OSError, HTTPException):
            body, whole = b"", False
        waits.append(1000 * (time.perf_counter() - start) if whole else None)
        return body

    game, lang = GAMES[user % len(GAMES)], LANGS[user // len(GAMES) % len(LANGS)]
    choices = f"lang={lang}&piece={12 + user / 10 + number / 100:.2f}"
    get(f"/?lang={lang}", b"</html>")
    page = get(f"/game/{game}?{choices}", b"</html>").decode()
    for picture in re.findall(r'<img src="(/[^"]*/page-[^"]*)"', page):
        get(html.unescape(picture), b"</svg>")
    get(f"/game/{game}/sheet.pdf?{choices}", b"%%EOF")
    connection.close()
    return waits


def together(port, number):
    gate = Barrier(USERS)

    def user(n):
        gate.wait()
        return visit(port, n, number)

    with ThreadPoolExecutor(USERS) as pool:
        return list(pool.map(user, range(USERS)))


def crowd(port, rounds):
    together(port, 0)  # to warm up
    visits = [one for number in range(1, rounds + 1) for one in together(port, number)]
    waits = [wait for one in visits for wait in one]
    print(f"{USERS} users: {waits.count(None)} of {len(waits)} requests fail (target 0)")
    report("their median wait for an answer", filter(None, waits))
    report("for the whole visit", [sum(filter(None, one)) for one in visits])


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 5
    with served() as port:
        crowd(port, count)
        previews(port, count)
