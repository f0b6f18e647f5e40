"""A cactus plot as SVG: for each contestant, its times for the boards that it finished, in rising order."""

import math
from collections.abc import Mapping, Sequence
from html import escape

from pencilsat.encoder.errors import printable

_WIDTH, _HEIGHT, _LEFT, _TOP, _LINE = 520, 320, 70, 20, 18
_COLOURS = ("#1f5fbf", "#e8590c", "#2f9e44", "#9c36b5", "#c92a2a", "#0c8599", "#846358", "#495057")
_DASHES = ("none", "7 3", "2 3", "9 3 2 3")


def cactus_plot(times: Mapping[str, Sequence[float]]) -> str:
    everything = [max(seconds, 1e-6) for some in times.values() for seconds in some] or [1]
    low = math.floor(math.log10(min(everything)))
    high = max(low + 1, math.ceil(math.log10(max(everything))))
    most, bottom = max(1, *map(len, times.values())), _TOP + _HEIGHT

    def x(boards: float) -> float:
        return round(_LEFT + _WIDTH * boards / most, 1)

    def y(seconds: float) -> float:
        return round(bottom - _HEIGHT * (math.log10(max(seconds, 1e-6)) - low) / (high - low), 1)

    shapes = []
    for power in range(low, high + 1):
        shapes.append(f'<path d="M{_LEFT} {y(10**power)}h{_WIDTH}" stroke="#dee2e6"/>')
        shapes.append(_text(_LEFT - 8, y(10**power) + 4, f"{10.0**power:g} s", "end"))
    for boards in range(0, most + 1, math.ceil(most / 10)):
        shapes.append(_text(x(boards), bottom + _LINE, str(boards), "middle"))
    shapes.append(
        _text(x(most / 2), bottom + 2 * _LINE + 4, "boards finished, each within that time", "middle")
    )
    shapes.append(f'<path d="M{_LEFT} {_TOP}V{bottom}h{_WIDTH}" fill="none" stroke="#111111"/>')
    for index, (name, some) in enumerate(times.items()):
        colour, dashes = _COLOURS[index % len(_COLOURS)], _DASHES[index // len(_COLOURS) % len(_DASHES)]
        stroke = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'
        points = [(x(boards), y(seconds)) for boards, seconds in enumerate(sorted(some), 1)]
        shapes.append(f'<polyline points="{" ".join(f"{a},{b}" for a, b in points)}" {stroke}/>')
        shapes += [f'<circle cx="{a}" cy="{b}" r="3" fill="{colour}"/>' for a, b in points[-1:]]
        level = bottom + (4 + index) * _LINE
        shapes += [
            f'<path d="M{_LEFT} {level - 4}h30" {stroke}/>',
            _text(_LEFT + 38, level, f"{name} ({len(some)})", "start"),
        ]
    width, height = _LEFT + _WIDTH + 30, bottom + (4 + len(times)) * _LINE
    size = f'width="{width}" height="{height}"'
    font = 'font-family="Helvetica, Arial, sans-serif" font-size="13"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>'
    return "\n".join([head, f'<rect {size} fill="white"/>', *shapes, "</svg>\n"])


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(printable(text))}</text>'
