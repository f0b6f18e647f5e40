"""Kinds whose answer is a number in each cell."""

from dataclasses import replace
from functools import cache
from itertools import accumulate, permutations
from math import prod
from string import ascii_uppercase

from oracles import links
from oracles.case import UNKNOWN, Case, some
from oracles.geometry import around, cells_of, edges_of, first_cell, random_regions, walls_between

BOXES = tuple(frozenset((c + x, r + y) for x, y in cells_of(2, 2)) for r in (0, 2) for c in (0, 2))


@cache
def _latin_squares(side, houses=()):
    """Those with no repeat in any of the further houses."""
    if houses:
        slots = [col + row * side for col, row in houses[-1]]
        return [s for s in _latin_squares(side, houses[:-1]) if len({s[slot] for slot in slots}) == side]
    squares = [()]
    for _ in range(side):
        squares = [
            (*square, *line)
            for square in squares
            for line in permutations(range(1, side + 1))
            if all(value not in square[col::side] for col, value in enumerate(line))
        ]
    return squares


class Latin(Case):
    """A kind adds `holds`, the test of one clue."""

    shapes = ((3, 3), (4, 4), (4, 4))
    houses = ()

    def solve(self):
        for values in _latin_squares(self.cols, self.houses):
            if all(self.at(values, cell) == value for cell, value in self.givens.items()) and all(
                self.holds(values, place, clue) for place, clue in self.clues.items()
            ):
                yield values

    def random_square(self, rng):
        return rng.choice(_latin_squares(self.cols, self.houses) or _latin_squares(self.cols))

    def with_givens(self, rng, density, values):
        return replace(self, givens=some(rng, density, dict(zip(self.cells, values))))

    def with_wrong_given(self, rng):
        return replace(self, givens=self.givens | {rng.choice(self.cells): rng.randint(1, self.cols)})

    def cage_blocks(self):
        cages = [cells for cells, *_ in self.clues.values()]
        return links.blocks(walls_between(cages, self.cols, self.rows), self.cols)


class Sudoku(Latin):
    """The frame holds the regions, if they are not the boxes. A clue is a cage's cells and sum."""

    kind = "sudoku"
    shapes = ((4, 4),)

    @classmethod
    def drawn(cls, rng, cols, rows, density, diagonals=False, jigsaw=False):
        frame = random_regions(rng, cols, [cols]) if jigsaw else ()
        empty = cls(cols, rows, frame=frame, rules={"diagonals": diagonals})
        return empty.read_off(rng, density, empty.random_square(rng))

    def read_off(self, rng, density, values):
        return self.with_givens(rng, density * 0.7, values)

    spoiled = Latin.with_wrong_given

    @property
    def houses(self):
        falling = tuple((i, i) for i in range(self.cols))
        rising = tuple((i, self.cols - 1 - i) for i in range(self.cols))
        return (falling, rising) * self.rules["diagonals"] + (self.frame or BOXES)

    def game_id(self):
        parts = [links.solo_grid(self.listed(self.givens))]
        if self.frame:
            parts.append(links.blocks(walls_between(self.frame, self.cols, self.rows), self.cols))
        if self.clues:
            sums = {place: total for place, (_, total) in self.clues.items()}
            parts += [self.cage_blocks(), links.solo_grid(self.listed(sums))]
        size = f"{self.cols}j" if self.frame else "2x2"
        return f"{size}{'x' * self.rules['diagonals']}{'k' * bool(self.clues)}:{','.join(parts)}"


class Jigsaw(Sudoku):
    kind = "jigsaw"
    shapes = ((3, 3), (4, 4), (4, 4), (4, 4))


class Killer(Sudoku):
    kind = "killer"

    def read_off(self, rng, density, values):
        sizes = [2, 3] if density > 0.4 else [2, 3, 4, 4, 4]
        cages = random_regions(rng, self.cols, sizes, lambda cell: self.at(values, cell))
        clues = {first_cell(cage): (cage, sum(self.at(values, cell) for cell in cage)) for cage in cages}
        return replace(self, clues=clues).with_givens(rng, density / 6, values)

    def spoiled(self, rng):
        if rng.random() < 0.3:
            return self.with_wrong_given(rng)
        place, (cage, total) = rng.choice(list(self.clues.items()))
        return replace(self, clues=self.clues | {place: (cage, total + rng.choice([-1, 1, 2, 20]))})

    def holds(self, values, place, clue):
        inside = [self.at(values, cell) for cell in clue[0]]
        return sum(inside) == clue[1] and len(set(inside)) == len(inside)


def _results(inside):
    """What each operation that suits these values gives."""
    results = {"a": sum(inside), "m": prod(inside)}
    if len(inside) == 2:
        small, large = sorted(inside)
        results |= {"s": large - small} | ({} if large % small else {"d": large // small})
    return results


class KenKen(Latin):
    """A clue is a cage's cells, operation and target."""

    kind = "kenken"

    @classmethod
    def drawn(cls, rng, cols, rows, density):
        empty, clues = cls(cols, rows), {}
        values = empty.random_square(rng)
        for cage in random_regions(rng, cols, [1, 2, 2, 2, 3] if density > 0.4 else [2, 3, 4, 5]):
            results = _results([empty.at(values, cell) for cell in cage])
            clues[first_cell(cage)] = (cage, *rng.choice(list(results.items())))
        return cls(cols, rows, clues)

    def wrong_clue(self, rng):
        place, (cage, operation, target) = rng.choice(list(self.clues.items()))
        return {place: (cage, operation, rng.choice([target + 1, target * 2, 1]))}

    def holds(self, values, place, clue):
        cage, operation, target = clue
        return _results([self.at(values, cell) for cell in cage]).get(operation) == target

    def game_id(self):
        targets = "".join(f"{clue[1]}{clue[2]}" for clue in self.listed(self.clues) if clue)
        return f"{self.cols}:{links.counted(self.cage_blocks())},{targets}"


class Futoshiki(Latin):
    """A clue on an edge is < or >, or the difference."""

    kind = "futoshiki"
    suffix = ""

    @property
    def edges(self):
        return edges_of(self.cols, self.rows)

    @classmethod
    def drawn(cls, rng, cols, rows, density):
        empty = cls(cols, rows)
        values = empty.random_square(rng)
        signs = {edge: "<>"[empty.rise(values, edge) < 0] for edge in empty.edges}
        return cls(cols, rows, some(rng, density * 0.6, signs)).with_givens(rng, density / 5, values)

    def rise(self, values, edge):
        return self.at(values, edge[1]) - self.at(values, edge[0])

    def wrong_clue(self, rng):
        return {rng.choice(self.edges): rng.choice("<>")}

    def holds(self, values, place, clue):
        rise = self.rise(values, place)
        return clue in (UNKNOWN, abs(rise), "<>"[rise < 0])

    def points_at(self, cell, other):
        return self.clues.get((cell, other)) == ">" or self.clues.get((other, cell)) == "<"

    def game_id(self):
        fields = [
            str(self.givens.get(cell, 0))
            + "".join(way for way, other in zip("URDL", around(cell)) if self.points_at(cell, other))
            for cell in self.cells
        ]
        return f"{self.cols}{self.suffix}:{','.join(fields)},"


class Minarism(Futoshiki):
    shapes = ((2, 2), (3, 3), (4, 4), (4, 4))

    @classmethod
    def drawn(cls, rng, cols, rows, density):
        empty = cls(cols, rows)
        values = empty.random_square(rng)
        rises = some(rng, density * 0.7, {edge: empty.rise(values, edge) for edge in empty.edges})
        clues = {e: rng.choice([abs(n), "<>"[n < 0]] * 4 + [UNKNOWN]) for e, n in rises.items()}
        return cls(cols, rows, clues)

    def wrong_clue(self, rng):
        return {rng.choice(self.edges): rng.choice(["<", ">", *range(1, self.cols + 1)])}

    def link(self):
        def spell(clue):
            return {"<": "g", ">": "h"}.get(clue) or links.hexadecimal(clue)

        body = links.with_gaps(self.listed(self.clues, self.edges), spell, "i")
        return links.url("minarism", self.cols, self.rows, body)

    def game_id(self):
        return None


class Neighbours(Futoshiki):
    """A clue is a bar, and an edge without one counts too."""

    suffix = "a"
    leaves_a_mark = True

    @classmethod
    def drawn(cls, rng, cols, rows, density):
        empty = cls(cols, rows)
        values = empty.random_square(rng)
        bars = {edge: "|" for edge in empty.edges if abs(empty.rise(values, edge)) == 1}
        return cls(cols, rows, bars).with_givens(rng, density / 4, values)

    def spoiled(self, rng):
        if rng.random() < 0.5:
            return self.with_wrong_given(rng)
        return replace(self, clues=dict.fromkeys(sorted(self.clues.keys() ^ {rng.choice(self.edges)}), "|"))

    def solve(self):
        bare = [edge for edge in self.edges if edge not in self.clues]
        return (v for v in super().solve() if all(abs(self.rise(v, edge)) != 1 for edge in bare))

    def holds(self, values, place, clue):
        return clue == UNKNOWN or abs(self.rise(values, place)) == 1

    def points_at(self, cell, other):
        return (cell, other) in self.clues or (other, cell) in self.clues


@cache
def _visible(line):
    return len(set(accumulate(line, max)))


class Skyscrapers(Latin):
    kind = "skyscrapers"
    shapes = ((1, 1), (2, 2), (3, 3), (4, 4), (4, 4), (4, 4))

    @property
    def margin(self):
        side = self.cols
        above_and_below = [(col, row) for row in (-1, side) for col in range(side)]
        return above_and_below + [place[::-1] for place in above_and_below]

    @classmethod
    def drawn(cls, rng, cols, rows, density):
        empty = cls(cols, rows)
        values = empty.random_square(rng)
        seen = {place: _visible(empty.line(values, place)) for place in empty.margin}
        return cls(cols, rows, some(rng, density * 0.7, seen)).with_givens(rng, density / 8, values)

    def wrong_clue(self, rng):
        return {rng.choice(self.margin): rng.randint(1, self.cols)}

    def holds(self, values, place, clue):
        return _visible(self.line(values, place)) == clue

    def link(self):
        givens = links.numbers(self.listed(self.givens)) if self.givens else ""
        margin = links.numbers(self.listed(self.clues, self.margin))
        return links.url("skyscrapers", self.cols, self.rows, margin + givens)

    def game_id(self):
        givens = f",{links.solo_grid(self.listed(self.givens))}" if self.givens else ""
        margin = "/".join(str(self.clues.get(place, "")) for place in self.margin)
        return f"{self.cols}:{margin}{givens}" if self.cols >= 3 else None


class Kakuro(Case):
    """The size includes the top row and left column. The frame holds the white cells.

    A clue is a block's sums, down and across, with 0 for none.
    """

    kind = "kakuro"
    shapes = ((2, 2), (4, 2), (2, 5), (3, 3), (3, 3), (4, 3), (3, 4), (4, 4), (6, 2))

    @classmethod
    def drawn(cls, rng, cols, rows, density):
        inner = [(col + 1, row + 1) for col, row in cells_of(cols - 1, rows - 1)]
        white = rng.sample(inner, min(5, max(1, len(inner) - rng.randrange(2))))
        empty, clues = cls(cols, rows, frame=tuple(sorted(white))), {}
        digits = rng.choice([(1, 2, 3, 4, 5), (5, 6, 7, 8, 9), (1, 2, 4, 8, 9)])
        filled = {}
        for cell in white:
            peers = {filled.get(other) for run in empty.runs().values() if cell in run for other in run}
            filled[cell] = rng.choice([digit for digit in digits if digit not in peers])
        for (block, way), run in some(rng, 0.5 + density / 2, empty.runs()).items():
            clues[block] = _with_sum(clues.get(block), way, sum(map(filled.get, run)))
        return replace(empty, clues=clues)

    def runs(self):
        """The cells of each run, by its block and its way: 0 is down, and 1 across."""
        found = {}
        for block in self.cells:
            for way, (across, down) in enumerate([(0, 1), (1, 0)]):
                cell = block
                while block not in self.frame and (cell := (cell[0] + across, cell[1] + down)) in self.frame:
                    found.setdefault((block, way), []).append(cell)
        return found

    def wrong_clue(self, rng):
        block, way = rng.choice(list(self.runs()))
        return {block: _with_sum(self.clues.get(block), way, rng.choice([1, 2, 4, 10, 16, 18, 24, 45]))}

    def solve(self):
        runs = [(run, self.clues.get(block, (0, 0))[way]) for (block, way), run in self.runs().items()]

        def choices(filled, cell):
            digits = set(range(1, 10))
            for run, total in runs:
                if cell in run:
                    others = [filled[other] for other in run if other in filled]
                    digits -= set(others)
                    if total:
                        owed = total - sum(others)
                        digits &= {owed} if len(others) == len(run) - 1 else set(range(owed))
            return digits

        def extended(filled):
            if len(filled) == len(self.frame):
                yield tuple([filled.get(cell, 0) for cell in self.cells])
                return
            cell = self.frame[len(filled)]
            for digit in choices(filled, cell):
                yield from extended(filled | {cell: digit})

        return extended({})

    def link(self):
        def spelled(block, way):
            total = self.clues.get(block, (0, 0))[way]
            return (links.BASE_36[:20] + ascii_uppercase)[total] if total else "-0"[sum(block) % 2]

        def inner(block):
            return spelled(block, 0) + spelled(block, 1) if block in self.clues else "."

        items = [None if cell in self.frame else cell for cell in self.cells if 0 not in cell]
        top = [spelled((col, 0), 0) for col in range(self.cols) if (col, 1) in self.frame]
        left = [spelled((0, row), 1) for row in range(self.rows) if (1, row) in self.frame]
        body = "".join([links.with_gaps(items, inner, "k"), *top, *left])
        return links.url("kakuro", self.cols - 1, self.rows - 1, body)


def _with_sum(sums, way, total):
    down, across = sums or (0, 0)
    return (down, total) if way else (total, across)


@cache
def _divisions(cols, rows):
    """Each way to cut the board so that regions side by side differ in size, as the size at each cell."""
    cells = cells_of(cols, rows)

    @cache
    def regions_in(left):
        found, fresh = set(), {frozenset([min(left)])}
        while fresh:
            found |= fresh
            fresh = {r | {cell} for r in fresh for cell in rim(r) & left}
        return found

    @cache
    def rim(region):
        return {other for cell in region for other in around(cell)} - region

    def extended(sizes, left):
        if not left:
            yield tuple(map(sizes.get, cells))
            return
        for region in regions_in(left):
            if len(region) not in map(sizes.get, rim(region)):
                yield from extended(sizes | dict.fromkeys(region, len(region)), left - region)

    return sorted(extended({}, frozenset(cells)))


class Fillomino(Case):
    """The frame holds the given walls."""

    kind = "fillomino"
    shapes = ((1, 1), (2, 1), (1, 6), (2, 2), (3, 2), (2, 4), (3, 3), (5, 2), (12, 1))

    @classmethod
    def drawn(cls, rng, cols, rows, density):
        sizes = dict(zip(cells_of(cols, rows), rng.choice(_divisions(cols, rows))))
        borders = [(a, b) for a, b in edges_of(cols, rows) if sizes[a] != sizes[b]]
        walls = tuple(edge for edge in borders if rng.random() < 0.4) if rng.random() < 0.3 else ()
        return cls(cols, rows, some(rng, density * 0.8, sizes), frame=walls)

    def spoiled(self, rng):
        if len(self.cells) > 1 and rng.random() < 0.3:
            return replace(self, frame=(*self.frame, rng.choice(edges_of(self.cols, self.rows))))
        wrong = rng.choice([UNKNOWN, *range(1, len(self.cells) + 1)])
        return replace(self, clues=self.clues | {rng.choice(self.cells): wrong})

    def solve(self):
        for values in _divisions(self.cols, self.rows):
            if all(size in (UNKNOWN, self.at(values, cell)) for cell, size in self.clues.items()) and all(
                self.at(values, a) != self.at(values, b) for a, b in self.frame
            ):
                yield values

    def link(self):
        walls = links.wall_bits(self.frame, self.cols, self.rows) if self.frame else ""
        return links.url("fillomino", self.cols, self.rows, links.numbers(self.listed(self.clues)) + walls)

    def game_id(self):
        if self.frame or len(self.cells) > 9 or UNKNOWN in self.clues.values():
            return None
        return f"{self.cols}x{self.rows}:{links.runs(self.listed(self.clues))}"
