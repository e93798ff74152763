"""The Surakarta board: a grid of points whose inner lines are joined by loops."""

from dataclasses import replace

from boardpress.geometry.board import Board, Loop, Track
from boardpress.geometry.square import on_points, square


def surakarta(side: int) -> Board:
    tracks = tuple(_circuit(side, depth) for depth in range(1, side // 2))
    grid = on_points(square(side, side))
    on_tracks = {way for track in tracks for line in track.lines for way in (line, line[::-1])}
    drawn = tuple(line for line in grid.drawn if line not in on_tracks)
    return replace(grid, shape="surakarta", drawn=drawn, tracks=tracks)


def _circuit(side: int, depth: int) -> Track:
    """The four lines `depth` points in from the edge: rightwards, down, leftwards, up."""
    last = side - 1
    span = range(side)
    lines = (
        tuple(depth * side + x for x in span),
        tuple(y * side + last - depth for y in span),
        tuple((last - depth) * side + x for x in reversed(span)),
        tuple(y * side + depth for y in reversed(span)),
    )
    corners = ((last, 0), (last, last), (0, last), (0, 0))
    loops = tuple(
        Loop(lines[n][-1], lines[(n + 1) % 4][0], corner, depth, 90 + 90 * n, -270)
        for n, corner in enumerate(corners)
    )
    return Track(lines, loops)
