"""Draws the manual's pictures with pencilsat. Run it from the top of the project."""

import subprocess
import sys
from pathlib import Path

import pencilsat
from pencilsat.encoder.formats.svg import Drawing, sheet

DOCS = Path(__file__).parent
SIDE = 190


def gallery() -> str:
    drawings = []
    for kind in pencilsat.kinds():
        solution = pencilsat.solve(pencilsat.load(f"puzzles/{kind}/small.txt"))
        assert solution
        drawing = solution.drawing()
        scale = SIDE / max(drawing.width, drawing.height)
        shapes = f'<g transform="scale({scale:.3f})">{drawing.shapes}</g>'
        drawings.append(Drawing(SIDE, SIDE, shapes, drawing.x * scale, drawing.y * scale, kind))
    return sheet(drawings)


def trace() -> str:
    command = [
        sys.executable,
        "-m",
        "pencilsat",
        "solve",
        "puzzles/slitherlink/small.txt",
        "--trace",
        "--to",
        "svg",
    ]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


if __name__ == "__main__":
    (DOCS / "gallery.svg").write_text(gallery() + "\n", encoding="utf-8")
    (DOCS / "trace.svg").write_text(trace(), encoding="utf-8")
