"""Investigations beside one sheet, in the same run. Needs Linux."""

import tempfile
from pathlib import Path

from benchmarks.timing import ROOT, boardpress, compile_checkout, medians

JOBS = ("take-away", "dots-and-boxes", "mini-hex", "halma", "draughts", "hexapawn --machine")
OWN = 'base = "breakthrough"\npieces = 5\nstart = """\nB B B B B\n' + ". . . . .\n" * 3 + 'W W W W W\n"""\n'

if __name__ == "__main__":
    compile_checkout(ROOT)
    with tempfile.TemporaryDirectory() as name:
        Path(name, "own.toml").write_text(OWN, "utf-8")
        jobs = [*JOBS, str(Path(name, "own.toml"))]
        commands = ["sheet reversi", *(f"investigate {job} --pupils 28" for job in jobs)]
        sheet, *runs = medians(list(map(boardpress, commands)), Path(name), 3)
        for job, run in zip(JOBS, runs):
            print(f"{job}: {run.cpu / sheet.cpu:.1f} times a sheet (target 3); {run.megabytes:.0f} MB")
        print(f"an own game: {runs[-1].cpu:.1f} s; {runs[-1].megabytes:.0f} MB (target 200)")
