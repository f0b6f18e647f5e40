"""Kinds whose answer is a value on each edge."""

from collections import Counter
from functools import cache
from itertools import combinations, compress, product

from oracles import links
from oracles.case import UNKNOWN, Case, blurred, some
from oracles.geometry import around, cells_of, edges_of, joined

WHITE, BLACK = 1, 2


@cache
def _sides(cell):
    col, row = cell
    a, b, c, d = (col, row), (col + 1, row), (col, row + 1), (col + 1, row + 1)
    return frozenset([(a, b), (c, d), (a, c), (b, d)])


@cache
def _loops(cols, rows):
    """The loops on that many points. Each is the outline of some of the squares between them."""
    outlines = [frozenset()]
    for square in cells_of(cols - 1, rows - 1):
        outlines += [outline ^ _sides(square) for outline in outlines]
    loops = []
    for outline in outlines:
        points = {point for edge in outline for point in edge}
        if len(points) == len(outline) and joined(points, outline):
            loops.append(outline)
    return loops


class Loop(Case):
    """A kind adds `points`, the size of the lattice, and `reading`, the clue that a loop gives a cell."""

    @property
    def places(self):
        return edges_of(*self.points)

    @classmethod
    def drawn(cls, rng, cols, rows, density):
        empty = cls(cols, rows)
        loop = rng.choice(_loops(*empty.points) or [frozenset()])
        clues = some(rng, density, {cell: cls.reading(loop, cell) for cell in empty.cells})
        return cls(cols, rows, {cell: clue for cell, clue in clues.items() if clue is not None})

    def solve(self):
        for loop in _loops(*self.points):
            if all(clue in (UNKNOWN, self.reading(loop, cell)) for cell, clue in self.clues.items()):
                yield tuple(int(edge in loop) for edge in self.places)


class Slitherlink(Loop):
    kind = "slitherlink"
    shapes = ((1, 1), (5, 1), (1, 3), (2, 2), (3, 2), (2, 5), (3, 3), (3, 3), (4, 3))

    @property
    def points(self):
        return self.cols + 1, self.rows + 1

    @staticmethod
    def reading(loop, cell):
        return len(loop & _sides(cell))

    def wrong_clue(self, rng):
        return {rng.choice(self.cells): rng.choice([UNKNOWN, *range(5)])}

    def link(self):
        return links.url("slither", self.cols, self.rows, links.small_numbers(self.listed(self.clues)))

    def game_id(self):
        if UNKNOWN in self.clues.values():
            return None
        return f"{self.cols}x{self.rows}t0:{links.runs(self.listed(self.clues))}"


def _next_on(loop, cell):
    return [other for other in around(cell) if (cell, other) in loop or (other, cell) in loop]


def _turns(loop, cell):
    before, after = _next_on(loop, cell)
    return before[0] != after[0] and before[1] != after[1]


class Masyu(Loop):
    kind = "masyu"
    shapes = ((4, 1), (2, 2), (2, 5), (3, 3), (4, 3), (6, 3), (4, 4), (4, 4), (5, 4))

    @property
    def points(self):
        return self.cols, self.rows

    @staticmethod
    def reading(loop, cell):
        beside = _next_on(loop, cell)
        if not beside or _turns(loop, cell) == any(_turns(loop, other) for other in beside):
            return None
        return BLACK if _turns(loop, cell) else WHITE

    def wrong_clue(self, rng):
        return {rng.choice(self.cells): rng.choice([WHITE, BLACK])}

    def link(self):
        pearls = [self.clues.get(cell, 0) for cell in self.cells]
        return links.url("mashu", self.cols, self.rows, links.packed_digits(pearls, 3, 3))

    def game_id(self):
        return f"{self.cols}x{self.rows}:{links.runs(self.listed(self.clues), {WHITE: 'W', BLACK: 'B'}.get)}"


def _spans(islands):
    """The pairs of islands that see each other."""
    by_column, by_row = sorted(islands), sorted(islands, key=lambda cell: cell[::-1])
    upright = [(a, b) for a, b in zip(by_column, by_column[1:]) if a[0] == b[0]]
    return upright + [(a, b) for a, b in zip(by_row, by_row[1:]) if a[1] == b[1]]


@cache
def _way(span):
    (left, top), (right, bottom) = span
    return list(product(range(left, right + 1), range(top, bottom + 1)))


@cache
def _networks(islands):
    """The sets of spans that join all the islands and do not cross."""
    spans = _spans(islands)
    subsets = [list(compress(spans, used)) for used in product((0, 1), repeat=len(spans))]
    return [
        used
        for used in subsets
        if used
        and joined(islands, used)
        and all(set(_way(a)[1:-1]).isdisjoint(_way(b)) for a, b in combinations(used, 2))
    ]


def _bridges_at(used, counts):
    totals = Counter()
    for (first, second), count in zip(used, counts):
        totals[first] += count
        totals[second] += count
    return totals


class Bridges(Case):
    kind = "bridges"
    shapes = ((2, 1), (7, 1), (1, 5), (2, 2), (3, 3), (3, 3), (4, 3), (5, 3), (5, 5))
    leaves_a_mark = True

    @property
    def places(self):
        return edges_of(self.cols, self.rows)

    @classmethod
    def drawn(cls, rng, cols, rows, density, most=2):
        step = rng.choice([1, 2]) if cols * rows > 4 else 1
        sites = [(col, row) for col, row in cells_of(cols, rows) if col % step == row % step == 0]
        while True:
            islands = tuple(rng.sample(sites, min(len(sites), rng.randint(3, 8))))
            if (most + 1) ** len(_spans(islands)) <= 2500 and _networks(islands):
                break
        used = rng.choice(_networks(islands))
        totals = _bridges_at(used, [rng.randint(1, most) for _ in used])
        return cls(cols, rows, blurred(rng, density + 0.4, totals), rules={"most": most})

    def wrong_clue(self, rng):
        return {rng.choice([*self.clues, rng.choice(self.cells)]): rng.randint(1, 5)}

    def solve(self):
        for used in _networks(tuple(self.clues)):
            for counts in product(range(1, self.rules["most"] + 1), repeat=len(used)):
                totals = _bridges_at(used, counts)
                if all(clue in (UNKNOWN, totals[island]) for island, clue in self.clues.items()):
                    on = {e: n for span, n in zip(used, counts) for e in zip(_way(span), _way(span)[1:])}
                    yield tuple([on.get(edge, 0) for edge in self.places])

    @property
    def unstated_rules(self):
        return None if self.rules["most"] == 2 or self.game_id() else self.rules

    def link(self):
        if self.rules["most"] != 2 and self.game_id():
            return None
        return links.url("hashi", self.cols, self.rows, links.numbers(self.listed(self.clues)))

    def game_id(self):
        if UNKNOWN in self.clues.values() or any(len(_way(span)) == 2 for span in _spans(self.clues)):
            return None
        islands = links.runs(self.listed(self.clues), lambda number: links.BASE_36[number].upper())
        return f"{self.cols}x{self.rows}m{self.rules['most']}:{islands}"
