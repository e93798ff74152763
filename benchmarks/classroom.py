"""How each classroom command grows with the class. Needs Linux."""

import tempfile
from pathlib import Path

from benchmarks.timing import ROOT, boardpress, compile_checkout, medians

# With the smaller class.
JOBS = {"lesson --age 8 --piece cap": 28, "club --weeks 10 --age 8": 28, "tournament mini-hex": 28}


def growth(job, pupils, folder):
    few, many = medians([boardpress(f"{job} --pupils {n}") for n in (pupils, 10 * pupils)], folder, 3)
    print(
        f"{job}: {few.cpu:.2f} s for {pupils} pupils and {many.cpu:.2f} s for {10 * pupils}, "
        f"ratio {many.cpu / few.cpu:.1f} (target 10); {many.megabytes:.0f} MB (target 200)"
    )


def year(folder):
    jobs = ["sheet reversi", "club --weeks 36 --age 7 --pupils 26 --piece cap --mono"]
    sheet, whole = medians(list(map(boardpress, jobs)), folder, 3)
    print(f"a year: {whole.cpu / sheet.cpu:.1f} sheets (target 20); {whole.megabytes:.0f} MB (target 200)")


if __name__ == "__main__":
    compile_checkout(ROOT)
    with tempfile.TemporaryDirectory() as name:
        year(Path(name))
        for job, pupils in JOBS.items():
            growth(job, pupils, Path(name))
