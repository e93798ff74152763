"""Time and peak memory of `analyse`, for games that are solved whole and for games that are too large.

Name games to measure only those. With `--beside FOLDER`, a checkout of other code takes turns with this one.
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.timing import ROOT, boardpress, compile_checkout, medians

CATALOGUE = ("fox-and-hounds", "vilbergen-classic", "reversi", "halma-16")
OWN = {
    "clobber-5x4.toml": 'base = "clobber"\nstart = "W B W B W/B W B W B/W B W B W/B W B W B"\npieces = 10',
    "drop-5x4.toml": 'base = "four-in-a-row"\nstart = "...../...../...../....."',
    "kalah-4x2.toml": 'base = "kalah"\npieces = 8\nstart = """\n2 2 2 2 0\n2 2 2 2 0\n"""',
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[*CATALOGUE, *OWN])
    parser.add_argument("--beside", type=lambda folder: Path(folder).resolve())
    parser.add_argument("--runs", type=int, default=3)
    chosen = parser.parse_args()
    roots = [ROOT, chosen.beside] if chosen.beside else [ROOT]
    for root in roots:
        compile_checkout(root)
    with tempfile.TemporaryDirectory() as folder:
        for name, text in OWN.items():
            Path(folder, name).write_text(text, "utf-8")
        for game in chosen.games:
            commands = [
                ["env", f"PYTHONPATH={root}/generator", *boardpress(f"analyse {game}")] for root in roots
            ]
            mine, *others = medians(commands, folder, chosen.runs)
            beside = "".join(
                f"; beside {other.cpu:.1f} s and {other.megabytes:.0f} MB, ratio {mine.cpu / other.cpu:.2f}"
                for other in others
            )
            print(f"analyse {game}: {mine.cpu:.1f} s CPU, {mine.megabytes:.0f} MB (target 200){beside}")


if __name__ == "__main__":
    main()
