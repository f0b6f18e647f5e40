"""Random islands in a connected sea."""

from collections.abc import Mapping
from itertools import count

from pencilsat.encoder.model.grid import Cells
from pencilsat.encoder.model.places import Cell, in_order, pieces
from pencilsat.encoder.setting.workshop import Workshop

# The largest size that a new island may grow to is drawn from these.
_ISLAND_SIZES = (1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 8)


def random_islands(shop: Workshop, old: Mapping[Cell, Cells], near: Cell | None = None) -> dict[Cell, Cells]:
    """Islands by their seeds, in a sea that is in one piece and has no block of 2x2 cells.

    Of the `old` ones, those that are not close to the cell `near` are kept if that can be done.
    """
    for attempt in count():
        radius = 2 + attempt // 6
        gone = {
            seed
            for seed, island in old.items()
            if near and any(abs(col - near[0]) + abs(row - near[1]) <= radius for col, row in island)
        }
        gone |= set(map(shop.image, gone))
        sea = _Sea(shop, {seed: island for seed, island in old.items() if seed not in gone})
        if sea.dry_out():
            return {seed: tuple(in_order(sea.islands[seed])) for seed in in_order(sea.islands)}
        shop.check_time()
    raise AssertionError


class _Sea:
    def __init__(self, shop: Workshop, islands: Mapping[Cell, Cells]) -> None:
        self._shop, self._grid = shop, shop.grid
        self.islands = {seed: list(island) for seed, island in islands.items()}
        self._seed_of = {cell: seed for seed, island in islands.items() for cell in island}

    def dry_out(self) -> bool:
        """Add land until no block of water is left. False if that gets stuck."""
        shop, grid = self._shop, self._grid
        if len(grid.pieces(cell for cell in grid.cells if cell not in self._seed_of)) > 1:
            return False
        blocks = [
            [(col + across, row + down) for down in (0, 1) for across in (0, 1)]
            for col, row in grid.cells
            if (col + 1, row + 1) in grid.index
        ]
        for block in shop.shuffled(blocks or [[cell] for cell in shop.shuffled(grid.cells)[::3]]):
            if self._seed_of.keys().isdisjoint(block):
                cells = shop.shuffled(block)
                if not (any(map(self._found, cells)) or any(map(self._extend, cells))) and blocks:
                    return False
        return True

    def _found(self, cell: Cell) -> bool:
        """Start an island there, and at the cell's image."""
        seeds = list(dict.fromkeys((cell, self._shop.image(cell))))
        for number, seed in enumerate(seeds):
            if seed in self._seed_of or self._seeds_beside(seed) or not self._keeps_sea_whole(seed):
                for placed in seeds[:number]:
                    del self.islands[placed], self._seed_of[placed]
                return False
            self.islands[seed], self._seed_of[seed] = [seed], seed
        for seed in seeds:
            for _ in range(self._shop.rng.choice(_ISLAND_SIZES) - 1):
                shore = [other for land in self.islands[seed] for other in self._grid.neighbours[land]]
                any(self._extend(other) for other in self._shop.shuffled(shore) if other not in self._seed_of)
        return True

    def _extend(self, cell: Cell) -> bool:
        seeds = self._seeds_beside(cell)
        if len(seeds) != 1 or not self._keeps_sea_whole(cell):
            return False
        self._seed_of[cell] = seed = seeds.pop()
        self.islands[seed].append(cell)
        return True

    def _seeds_beside(self, cell: Cell) -> set[Cell]:
        return {self._seed_of[other] for other in self._grid.neighbours[cell] if other in self._seed_of}

    def _keeps_sea_whole(self, cell: Cell) -> bool:
        grid = self._grid
        for around in (grid.around(cell), grid.cells):  # most often, the cells around it show that
            water = [other for other in around if other != cell and other not in self._seed_of]
            if (
                sum(
                    not set(piece).isdisjoint(grid.neighbours[cell])
                    for piece in pieces(water, grid.neighbours)
                )
                < 2
            ):
                return True
        return False
