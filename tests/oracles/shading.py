"""Kinds whose answer is a set of cells."""

from dataclasses import replace
from functools import cache
from itertools import combinations, groupby, product

from oracles import links
from oracles.case import UNKNOWN, Case, blurred, some
from oracles.geometry import STEPS, around, cells_of, groups, touch, walls_between


@cache
def _seas(cols, rows):
    """Each shading with its black cells in one piece and no pool, and its white groups."""
    cells, found = cells_of(cols, rows), []
    pools = [{(c, r), (c + 1, r), (c, r + 1), (c + 1, r + 1)} for c, r in cells_of(cols - 1, rows - 1)]
    for values in product((0, 1), repeat=len(cells)):
        black = {cell for cell, value in zip(cells, values) if value}
        if not any(pool <= black for pool in pools) and len(groups(black)) <= 1:
            found.append((values, groups(set(cells) - black)))
    return found


class Nurikabe(Case):
    kind = "nurikabe"
    shapes = ((1, 1), (5, 1), (1, 4), (2, 2), (3, 3), (2, 5), (4, 3), (3, 3), (4, 3))
    leaves_a_mark = True

    @classmethod
    def drawn(cls, rng, cols, rows, density):
        _, islands = rng.choice(_seas(cols, rows))
        sizes = {rng.choice(sorted(island)): len(island) for island in islands}
        return cls(cols, rows, blurred(rng, density + 0.2, sizes))

    def wrong_clue(self, rng):
        return {rng.choice(self.cells): rng.choice([1, 2, 3, 5, 17, UNKNOWN])}

    def solve(self):
        for values, islands in _seas(self.cols, self.rows):
            if len(islands) == len(self.clues) and all(map(self._is_clued, islands)):
                yield values

    def _is_clued(self, island):
        return [clue for cell, clue in self.clues.items() if cell in island] in ([UNKNOWN], [len(island)])

    def link(self):
        return links.url("nurikabe", self.cols, self.rows, links.numbers(self.listed(self.clues)))


@cache
def _runs_in(line):
    return tuple(len(list(run)) for black, run in groupby(line) if black)


class Nonogram(Case):
    kind = "nonogram"
    shapes = ((1, 1), (7, 1), (1, 5), (2, 2), (3, 3), (5, 2), (4, 3), (3, 4), (4, 4))

    @classmethod
    def drawn(cls, rng, cols, rows, density):
        empty = cls(cols, rows)
        values = tuple(int(rng.random() < 0.25 + density / 2) for _ in empty.cells)
        return cls(cols, rows, {place: _runs_in(empty.line(values, place)) for place in empty.margin})

    def wrong_clue(self, rng):
        place = rng.choice(self.margin)
        return {place: _runs_in(tuple(rng.randrange(2) for _ in self.line(self.cells, place)))}

    def solve(self):
        lines = list(product((0, 1), repeat=self.cols))
        choices = [[line for line in lines if self._fits((-1, row), line)] for row in range(self.rows)]
        for grid in product(*choices):
            if all(self._fits((col, -1), line) for col, line in enumerate(zip(*grid))):
                yield sum(grid, ())

    def _fits(self, place, line):
        return self.clues.get(place) in (None, _runs_in(line))

    def link(self):
        slots = []
        for place in self.margin:
            room = (len(self.line(self.cells, place)) + 1) // 2
            slots += [*self.clues[place][::-1], *[None] * room][:room]
        return links.url("nonogram", self.cols, self.rows, links.numbers(slots))

    def game_id(self):
        lines = [".".join(map(str, self.clues[place])) for place in self.margin]
        return f"{self.cols}x{self.rows}:{'/'.join(lines)}"


@cache
def _lightings(white):
    def lit_by(lamp):
        for across, down in STEPS:
            cell = lamp
            while cell in white:
                yield cell
                cell = cell[0] + across, cell[1] + down

    placings = [(frozenset(), frozenset())]
    for cell in sorted(white):
        placings += [(lamps | {cell}, lit.union(lit_by(cell))) for lamps, lit in placings if cell not in lit]
    return [lamps for lamps, lit in placings if lit == white]


class LightUp(Case):
    """A wall without a number is UNKNOWN."""

    kind = "light-up"
    shapes = ((1, 1), (6, 1), (1, 5), (2, 2), (3, 3), (2, 5), (4, 3), (4, 4), (5, 4))
    leaves_a_mark = True

    @classmethod
    def drawn(cls, rng, cols, rows, density):
        walls = [cell for cell in cells_of(cols, rows) if rng.random() < 0.3]
        lamps = rng.choice(_lightings(frozenset(cells_of(cols, rows)).difference(walls)))
        counts = {wall: len(lamps.intersection(around(wall))) for wall in walls}
        return cls(cols, rows, blurred(rng, density, counts))

    def wrong_clue(self, rng):
        return {rng.choice(self.cells): rng.randrange(5)}

    def solve(self):
        for lamps in _lightings(frozenset(self.cells).difference(self.clues)):
            if all(n in (UNKNOWN, len(lamps.intersection(around(at)))) for at, n in self.clues.items()):
                yield self.shading(lamps)

    def link(self):
        return links.url("akari", self.cols, self.rows, links.small_numbers(self.listed(self.clues)))

    def game_id(self):
        return f"{self.cols}x{self.rows}:{links.runs(self.listed(self.clues)).replace(UNKNOWN, 'B')}"


@cache
def _camps(cols, rows, trees):
    free = set(cells_of(cols, rows)).difference(trees)
    pairings = product(*([cell for cell in around(tree) if cell in free] for tree in trees))
    apart = [tents for tents in pairings if not any(touch(*pair) for pair in combinations(tents, 2))]
    return sorted({tuple(sorted(tents)) for tents in apart})


class Tents(Case):
    """The frame holds the trees."""

    kind = "tents"
    shapes = ((1, 1), (7, 1), (1, 5), (2, 2), (3, 3), (6, 2), (4, 4), (5, 4), (5, 5))

    @classmethod
    def drawn(cls, rng, cols, rows, density):
        trees = tuple(rng.sample(cells_of(cols, rows), min(5, (cols * rows + 2) // 4)))
        while not _camps(cols, rows, trees):
            trees = trees[1:]
        empty = cls(cols, rows)
        values = empty.shading(rng.choice(_camps(cols, rows, trees)))
        counts = {place: sum(empty.line(values, place)) for place in empty.margin}
        return cls(cols, rows, some(rng, density, counts), frame=trees)

    def spoiled(self, rng):
        if rng.random() < 0.4:
            return replace(self, frame=tuple(sorted({*self.frame, rng.choice(self.cells)})))
        return replace(self, clues=self.clues | {rng.choice(self.margin): rng.randrange(4)})

    def solve(self):
        for values in map(self.shading, _camps(self.cols, self.rows, self.frame)):
            if all(sum(self.line(values, place)) == count for place, count in self.clues.items()):
                yield values

    def link(self):
        before, *after = links.gaps_before(self.shading(self.frame))
        trees = links.with_gaps([None] * before, str, "i")
        for gap in after:
            trees += links.BASE_36[min(gap, 17)] + links.with_gaps([None] * (gap - 17), str, "i")
        counts = links.numbers(self.listed(self.clues, self.margin))
        return links.url("tents", self.cols, self.rows, counts + trees)

    def game_id(self):
        if len(self.clues) < len(self.margin):
            return None
        counts = "".join(f",{self.clues[place]}" for place in self.margin)
        return f"{self.cols}x{self.rows}:{links.gap_letters(self.shading(self.frame))}{counts}"


@cache
def _skies(side, stars):
    """The ways to put that many stars in each row and column, none touching."""
    lines = [c for c in combinations(range(side), stars) if all(b - a > 1 for a, b in zip(c, c[1:]))]
    below = {a: [b for b in lines if all(abs(x - y) > 1 for x in a for y in b)] for a in [(), *lines]}

    @cache
    def rest(row, above, owed):
        if min(owed) < 0 or max(owed) > (side - row + 1) // 2:
            return []
        if row == side:
            return [frozenset()]
        return [
            sky.union((col, row) for col in line)
            for line in below[above]
            for sky in rest(row + 1, line, tuple(n - (col in line) for col, n in enumerate(owed)))
        ]

    return rest(0, (), (stars,) * side)


class StarBattle(Case):
    """The frame holds the regions."""

    kind = "star-battle"
    shapes = ((1, 1), (2, 2), (3, 3), (4, 4), (4, 4), (5, 5), (5, 5), (5, 5), (6, 6))

    @classmethod
    def drawn(cls, rng, cols, rows, density, stars=1):
        by_row = tuple(frozenset((col, row) for col in range(cols)) for row in range(rows))
        sky = rng.choice(_skies(cols, stars) or [()])
        case = cls(cols, rows, frame=by_row, rules={"stars": stars})
        return case._reshaped(rng, int(density * 4 * cols * rows), sky)

    def spoiled(self, rng):
        return self._reshaped(rng, 6 * len(self.cells), ())

    def _reshaped(self, rng, moves, staying):
        """Hands cells over to a neighbouring region."""
        regions = list(map(set, self.frame))
        owner = {cell: region for region in regions for cell in region}
        for cell in rng.choices(self.cells, k=moves):
            old, new = owner[cell], owner.get(rng.choice(around(cell)), owner[cell])
            if cell not in staying and old is not new and len(groups(old - {cell})) == 1:
                old.remove(cell)
                new.add(cell)
                owner[cell] = new
        return replace(self, frame=tuple(map(frozenset, regions)))

    def solve(self):
        stars = self.rules["stars"]
        for sky in _skies(self.cols, stars):
            if all(len(sky & region) == stars for region in self.frame):
                yield self.shading(sky)

    def link(self):
        walls = links.wall_bits(walls_between(self.frame, self.cols, self.rows), self.cols, self.rows)
        return links.url("starbattle", self.cols, self.rows, self.rules["stars"], walls)
