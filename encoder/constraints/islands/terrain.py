"""Where land can be, and what is joined to what."""

from __future__ import annotations

from collections.abc import Mapping, Set
from functools import lru_cache
from typing import TYPE_CHECKING

from pencilsat.encoder.board import WHITE
from pencilsat.encoder.geometry import Geometry

if TYPE_CHECKING:
    from pencilsat.encoder.formula import Formula


class Terrain:
    """Cells that are sure to be water have a cap of 0, and are nobody's neighbours."""

    def __init__(self, formula: Formula, numbers: Mapping[int, int]) -> None:
        area, around = len(formula.fixed), _around(formula.puzzle.geometry)
        self.numbers = {cell + 1: number for cell, number in numbers.items()}
        self.caps = caps = [0, *(0 if value == WHITE else area for value in formula.fixed)]
        if not formula.plan.removable:
            for clue, number in self.numbers.items():
                for port in around[clue]:
                    caps[port] = min(caps[port], number)
        self.neighbours = list(around)
        for cell in {other for water, cap in enumerate(caps) if not cap for other in around[water]}:
            self.neighbours[cell] = [other for other in around[cell] if caps[other]]
        self.around = around
        # For each cell, the last flood that met it: quicker than a new set for each.
        self._met, self._floods = [0] * len(caps), 0

    def flood(self, start: int, land: Set[int] | range, limit: int) -> tuple[list[int], list[int]]:
        """`start` with the land joined to it, nearest first, and their shore.

        It stops, with the shore unfinished, on holding more than `limit` cells.
        """
        neighbours, met = self.neighbours, self._met
        met[start] = flood = self._floods = self._floods + 1
        region, shore = [start], []
        for cell in region:
            for other in neighbours[cell]:
                if met[other] != flood:
                    met[other] = flood
                    if other in land:
                        region.append(other)
                    else:
                        shore.append(other)
            if len(region) > limit:
                break
        return region, shore

    def has_room(self, clue: int) -> bool:
        """Whether enough cells within the clue's reach could be land."""
        number, everywhere = self.numbers[clue], range(len(self.caps))
        return number < len(everywhere) and len(self.flood(clue, everywhere, number)[0]) > number


@lru_cache(maxsize=16)
def _around(geometry: Geometry) -> list[list[int]]:
    return [[], *([other + 1 for other in cells] for cells in geometry.neighbours)]
