"""Sets of cells as integers: bit c is cell c. A flood fill then moves its whole front in one step."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pencilsat.encoder.cell_variables import Model
from pencilsat.encoder.geometry import Geometry

_ONE, _ZERO = b"10"


class Bitboards:
    def __init__(self, geometry: Geometry) -> None:
        self.width = geometry.num_cols
        self.area = geometry.area
        self.everything = (1 << geometry.area) - 1
        first_column = bits_of(geometry.columns[0])
        self._has_left = self.everything ^ first_column
        self._has_right = self.everything ^ (first_column << self.width - 1)

    def black_in(self, model: Model) -> int:
        return int(bytes([_ONE if literal > 0 else _ZERO for literal in model[self.area - 1 :: -1]]), 2)

    def spread(self, cells: int) -> int:
        """The cells and their neighbours."""
        sideways = (cells & self._has_left) >> 1 | (cells & self._has_right) << 1
        return (cells | sideways | cells << self.width | cells >> self.width) & self.everything

    def flood(self, seeds: int, within: int) -> int:
        """The seeds, and all of `within` that is connected to them."""
        width, has_left, has_right = self.width, self._has_left, self._has_right
        unreached = within & ~seeds
        front = seeds
        while front:
            sideways = (front & has_left) >> 1 | (front & has_right) << 1
            front = (sideways | front << width | front >> width) & unreached
            unreached ^= front
        return seeds | within ^ unreached

    def regions(self, cells: int) -> list[int]:
        regions = []
        while cells:
            regions.append(self.flood(cells & -cells, cells))
            cells ^= regions[-1]
        return regions


bitboards_of = lru_cache(maxsize=32)(Bitboards)


def bits_of(cells: Iterable[int]) -> int:
    bits = 0
    for cell in cells:
        bits |= 1 << cell
    return bits


def variables_in(bits: int) -> Iterator[int]:
    """The cells' variables (cell + 1), highest first."""
    while bits:
        variable = bits.bit_length()
        yield variable
        bits ^= 1 << variable - 1
