"""Every job, small and large, through the command line, Python, the served page and the app.

python -m benchmarks.interfaces [ROUNDS]

The command line starts a process for each job. The other three start once for each round, and then do
each job for the first time. On the web, a job is its preview and its file.
Needs Linux, Chromium and the built app.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode
from urllib.request import urlopen

from benchmarks.timing import ROOT, boardpress, chromium, compile_checkout, measure, served

APP = ROOT / "output/boardpress.html"
OWN = 'base = "breakthrough"\npieces = 14\nstart = """\n{}{}{}"""\n'.format(
    "B B B B B B B\n" * 2, ". . . . . . .\n" * 3, "W W W W W W W\n" * 2
)
# Sends a form as the app's pages do. It answers with the seconds in all, and the longest without a report.
SEND = """async ([path, fields]) => {
  const times = [performance.now()], onProgress = () => times.push(performance.now());
  const body = new URLSearchParams(fields), signal = new AbortController().signal;
  const answer = await requests.send(path, { method: "POST", body, signal, onProgress });
  if (!answer.ok) throw new Error(`${path} answers ${answer.status}`);
  onProgress();
  const silences = times.slice(1).map((time, n) => time - times[n]);
  return [(times.at(-1) - times[0]) / 1000, Math.max(...silences) / 1000];
}"""
SHEET, PUZZLES = "/game/{0} /game/{0}/sheet.pdf", "/game/{0}/puzzles /game/{0}/puzzles.pdf"


class Job(NamedTuple):
    command: str  # with its arguments; none for a job that only the web has
    function: str
    options: dict
    paths: str = ""  # on the web, where {0} is the first argument
    fields: dict | None = None  # for the web, if they are not the options

    @property
    def arguments(self):
        return self.command.split()[1:]

    @property
    def words(self):
        flags = {"--all" if name == "everything" else f"--{name}": v for name, v in self.options.items()}
        return " ".join([self.command, *(flag if v is True else f"{flag} {v}" for flag, v in flags.items())])

    @property
    def requests(self):
        fields = self.fields or {name: str(v) for name, v in self.options.items()} | {"show": "1"}
        return [(path.format(*self.arguments), fields) for path in self.paths.split()]


def for_class(command, function, path, *choices):
    """The web takes the game as a field, where the command line takes it as an argument."""
    for options in choices:
        fields = {name: str(value) for name, value in options.items()} | {"show": "1"}
        game = options.pop("game", "")
        yield Job(f"{command} {game}".strip(), function, options, f"{path} {path}.pdf", fields)


JOBS = [
    Job("sheet pong-hau-ki", "make_sheet", {}, SHEET),
    Job("sheet halma-16-4", "make_sheet", {"piece": "cap", "guide": True, "counters": True}, SHEET),
    Job("sheet own.toml", "make_sheet", {}, "/editor /editor/sheet.pdf", {"text": OWN}),
    Job("board square", "make_board", {"size": 3}, "/board/{0} /board/{0}/sheet.pdf"),
    Job("board hex", "make_board", {"size": 19, "piece": "cap"}, "/board/{0} /board/{0}/sheet.pdf"),
    Job("gauge", "make_gauge", {}),
    Job("puzzles kalah", "make_puzzles", {}, PUZZLES),
    Job("puzzles five-in-a-row", "make_puzzles", {"count": 24}, PUZZLES),
    Job("puzzles own.toml", "make_puzzles", {}),
    Job("lesson own.toml", "make_lesson", {"pupils": 28}),
    *for_class("lesson", "make_lesson", "/lesson", {"pupils": 12, "age": 6}, {"pupils": 120, "piece": "cap"}),
    *for_class("club", "make_club", "/club", {"weeks": 4, "age": 9}, {"weeks": 40, "age": 10, "pupils": 32}),
    *for_class(
        "tournament",
        "make_tournament",
        "/tournament",
        {"game": "kalah", "pupils": 8},
        {"game": "reversi", "pupils": 300},
    ),
    *for_class("pack", "make_pack", "/pack", {"pupils": 20, "age": 7}, {"everything": True, "puzzles": 6}),
    *for_class("shelf", "make_shelf", "/free-work", {"game": "nim"}, {"age": 10, "piece": "cap"}),
    *for_class(
        "investigate",
        "make_investigation",
        "/investigate",
        {"game": "take-away", "pupils": 10},
        {"game": "hexapawn", "machine": True, "pupils": 120},
    ),
    *for_class("invent", "make_invention", "/invent", {"pupils": 8}, {"pupils": 120, "piece": "cap"}),
    Job("laser noughts-and-crosses", "make_laser", {}, "/game/{0}/laser /game/{0}/laser.zip"),
    Job(
        "laser star-halma-6",
        "make_laser",
        {"holes": True, "counters": True, "bed": "k40", "copies": 10},
        "/game/{0}/laser /game/{0}/laser.zip",
    ),
    Job("analyse hexapawn", "analyse_games", {}),
    Job("analyse own.toml", "analyse_games", {"seconds": 5}),
    Job("", "Is it fair?", {}, "/editor/fair", {"text": OWN}),
    Job("", "Level 3 moves in Reversi", {}, "/play/reversi", {"seats": "3,person", "do": "computer"}),
    Job("", "Level 4 moves in Amazons", {}, "/play/amazons", {"seats": "4,4", "do": "computer"}),
    Job("verify nim", "verify_games", {}),
    Job("verify halma-16-4", "verify_games", {"playouts": 20}),
    Job("list", "list_games", {"age": 6}),
    Job("list", "list_games", {"piece": "cap"}),
    Job("names few.txt", "read_names", {}),
    Job("names many.txt", "read_names", {}),
    Job("moves nim", "legal_moves", {}),
    Job("moves amazons", "legal_moves", {}),
    Job("perft kalah 3", "perft", {}),
    Job("perft reversi 8", "perft", {}),
    Job("new new.toml", "new_game_file", {"base": "draughts"}),
    Job("gallery", "make_gallery", {"output": "site"}),
]


def folder_of_inputs():
    folder = tempfile.TemporaryDirectory()
    Path(folder.name, "own.toml").write_text(OWN, "utf-8")
    for name, count in (("few", 12), ("many", 1000)):
        Path(folder.name, f"{name}.txt").write_text(
            "".join(f"Kiss Anna {n}x\n" for n in range(count)), "utf-8"
        )
    return folder


def command_line():
    with folder_of_inputs() as folder:
        return [measure(boardpress(job.words), folder).wall if job.command else None for job in JOBS]


def python():
    with folder_of_inputs() as folder:
        code = f"import sys; sys.path.append({str(ROOT)!r}); import benchmarks.interfaces as b; b.call_each()"
        return json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=folder))


def call_each():
    import boardpress as library

    def call(job):
        function, start = getattr(library, job.function), time.perf_counter()
        given = [int(one) if one.isdigit() else Path(one) if "." in one else one for one in job.arguments]
        made = function(*given, **job.options)
        if hasattr(made, "save"):
            made.save("made.pdf" if hasattr(made, "pdf") else "made.svg")
        return time.perf_counter() - start

    library.make_sheet("draughts").pdf()  # the web's two faces warm up likewise
    print(json.dumps([call(job) if job.command else None for job in JOBS]))


def served_page():
    def wait(path, fields):
        start = time.perf_counter()
        urlopen(f"http://127.0.0.1:{port}{path}", urlencode(fields).encode()).read()
        return time.perf_counter() - start

    with served() as port:
        wait("/game/draughts/sheet.pdf", {})
        return [sum(wait(*request) for request in job.requests) or None for job in JOBS]


def app():
    """The waits, and the longest that each job stays silent. The app has no laser."""
    with chromium() as browser:
        tab = browser.new_page(offline=True)
        tab.goto(APP.as_uri())
        tab.evaluate(SEND, ["/game/draughts/sheet.pdf", {}])
        sent = [[tab.evaluate(SEND, one) for one in job.requests if "laser" not in one[0]] for job in JOBS]
    return [sum(wait for wait, _ in one) or None for one in sent], [
        max((silence for _, silence in one), default=None) for one in sent
    ]


def main(rounds=3):
    compile_checkout(ROOT)
    runs = [(command_line(), python(), served_page(), *app()) for _ in range(int(rounds))]
    print("| Job | Command line | Python | Served page | App | App ÷ served (target 3) | Longest silence |")
    for number, job in enumerate(JOBS):
        columns = [[run[column][number] for run in runs] for column in range(5)]
        cli, call, page, in_app, silence = (one[0] and statistics.median(one) for one in columns)
        cells = [f"{one:.2f}" if one else "" for one in (cli, call, page, in_app)]
        cells += [f"{in_app / page:.1f}", f"{silence:.1f}"] if in_app else ["", ""]
        print("|", " | ".join([f"`{job.words}`" if job.command else job.function, *cells]), "|")


if __name__ == "__main__":
    main(*sys.argv[1:])
