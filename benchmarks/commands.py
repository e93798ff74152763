"""Time, memory and size of whole commands, each as a process of its own. Needs Linux.

To compare one sheet with protograf, give a Python that has it and a folder with its scripts:
    python -m benchmarks.commands --peer-python PYTHON --peer-scripts FOLDER
To compare a change with the code before it, give a checkout of that code:
    python -m benchmarks.commands --beside FOLDER
"""

import argparse
import os
import shutil
import statistics
import tempfile
from pathlib import Path

from benchmarks.timing import ROOT, boardpress, compile_checkout, medians

PEER_SCRIPTS = {"mini-hex": "hex7.py", "draughts": "draughts.py", "star-halma": "star.py"}
SEVEN = "mancala reversi mini-hex draughts alquerque surakarta star-halma"


def beside(other, folder):
    compile_checkout(other)
    for words in ("sheet draughts", "lesson --pupils 28 --age 8 --piece cap --mono", "pack --all"):
        commands = [["env", f"PYTHONPATH={root}/generator", *boardpress(words)] for root in (ROOT, other)]
        mine, theirs = medians(commands, folder, 7)
        print(f"{words}: {mine.cpu:.2f} s CPU beside {theirs.cpu:.2f} s, ratio {mine.cpu / theirs.cpu:.2f}")


def sheets(folder, peer_python):
    for id, script in PEER_SCRIPTS.items():
        commands = [boardpress(f"sheet {id}"), *([[peer_python, script]] if peer_python else [])]
        mine, *peer = medians(commands, folder, 15)
        print(f"sheet {id}: {mine.cpu:.2f} s CPU, {mine.megabytes:.0f} MB (target 80)", end="")
        print(
            f"; protograf {peer[0].cpu:.2f} s, ratio {mine.cpu / peer[0].cpu:.2f} (target 0.25)"
            if peer
            else ""
        )


def puzzle_sheets(folder):
    for id in ("mini-hex", "draughts", "nine-mens-morris", "five-in-a-row", "halma-16-4"):
        sheet, puzzles = medians(
            [boardpress(f"{command} {id}") for command in ("sheet", "puzzles")], folder, 5
        )
        print(
            f"puzzles {id}: {puzzles.cpu:.2f} s CPU, {puzzles.cpu / sheet.cpu:.2f} times a sheet (target 3)"
        )


def whole_catalogue(folder):
    for words, target in (("pack --all -o all.pdf", 12), ("gallery -o site", 60)):
        whole, *few = medians(
            [boardpress(words), *(boardpress(f"sheet {id}") for id in PEER_SCRIPTS)], folder, 5
        )
        sheet = statistics.mean(one.cpu for one in few)
        print(f"{words}: {whole.cpu:.1f} s CPU, {whole.cpu / sheet:.1f} sheets (target {target})", end="")
        print(f", {whole.megabytes:.0f} MB (target 200)")
    print(f"the collection: {(folder / 'all.pdf').stat().st_size / 1e6:.2f} MB of PDF (target 3)")


def long_commands(folder):
    for words, target in (
        ("verify --all --playouts 30", "60 s"),
        ("puzzles mini-hex --task win --depth 2", "10 s"),
        ("laser halma-16-4 --holes --counters --rules --bed k40 --kerf 0.2", "none"),
    ):
        (cost,) = medians([boardpress(words)], folder, 3)
        print(f"{words}: {cost.wall:.1f} s, {cost.megabytes:.0f} MB (target {target})")


def class_sizes(folder):
    for games, pupils in ((SEVEN, 28), (SEVEN, 100), ("reversi", 28), ("reversi", 100)):
        sizes = (pupils, 10 * pupils)
        few, many = medians([boardpress(f"pack {games} --pupils {n} -o {n}.pdf") for n in sizes], folder, 3)
        small, large = ((folder / f"{n}.pdf").stat().st_size for n in sizes)
        growth = f"{many.wall / few.wall:.2f} times the time, {large / small:.2f} times the bytes"
        print(f"{len(games.split())} stations, {sizes[0]} to {sizes[1]} pupils: {growth} (target 3)")


def tournaments(folder):
    for count in (100, 1000):
        (folder / f"{count}.txt").write_text("".join(f"Kiss Anna {n}x\n" for n in range(count)), "utf-8")
    few, many = medians([boardpress(f"tournament alquerque --names {n}.txt") for n in (100, 1000)], folder, 3)
    print(f"a tournament, 100 to 1000 names: {many.cpu / few.cpu:.1f} times the time (target 10)", end="")
    print(f", {many.megabytes:.0f} MB (target 200)")


def laser_sets(folder):
    for words in ("reversi --rules", "reversi --box", "halma-16-4 --holes --rules"):
        for extension in ("svg", "dxf"):
            flags = f"--counters --bed k40 -o set.{extension}"
            commands = [boardpress(f"laser {words} {flags} --copies {n}") for n in (1, 15)]
            one, many = medians(commands, folder, 3)
            print(f"laser {words}, 15 copies as {extension}: {many.cpu / one.cpu:.1f} times the time", end="")
            print(f" (target 5), {many.megabytes:.0f} MB (target 200)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-python", type=os.path.abspath)
    parser.add_argument("--peer-scripts", type=Path)
    parser.add_argument("--beside", type=lambda folder: Path(folder).resolve())
    arguments = parser.parse_args()
    if bool(arguments.peer_python) != bool(arguments.peer_scripts):
        parser.error("give both --peer-python and --peer-scripts")
    compile_checkout(ROOT)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for script in arguments.peer_scripts.iterdir() if arguments.peer_scripts else ():
            shutil.copyfile(script, folder / script.name)
        sheets(folder, arguments.peer_python)
        if arguments.beside:
            beside(arguments.beside, folder)
        whole_catalogue(folder)
        puzzle_sheets(folder)
        long_commands(folder)
        class_sizes(folder)
        tournaments(folder)
        laser_sets(folder)


if __name__ == "__main__":
    main()
