"""A walk for people: steps with one reason are told together."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from pencilsat.encoder.model.layout import Layout
from pencilsat.setter.steps.walk import Step
from pencilsat.setter.steps.wording import findings


class Line(NamedTuple):
    text: str
    steps: list[Step]


def lines_of(layout: Layout, steps: Iterable[Step]) -> Iterator[Line]:
    for why, alike in groupby(steps, lambda step: step.text.partition(". ")[2]):
        some = list(alike)
        yield Line(f"{findings(layout, [step[:3] for step in some])}. {why}", some)
