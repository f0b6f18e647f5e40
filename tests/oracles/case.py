"""What the boards of all kinds share."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from oracles.geometry import cells_of

UNKNOWN = "?"


@dataclass
class Case:
    """A kind adds `solve`, which yields flat tuples, `drawn`, `wrong_clue`, and `link` or `game_id`."""

    cols: int
    rows: int
    clues: dict = field(default_factory=dict)
    givens: dict = field(default_factory=dict)
    # What is never taken away: trees, regions or walls.
    frame: tuple = ()
    rules: dict = field(default_factory=dict)

    # Whether a clue that is taken away leaves UNKNOWN behind.
    leaves_a_mark = False
    # The rules that its text cannot state.
    unstated_rules = None

    @property
    def cells(self):
        return cells_of(self.cols, self.rows)

    @property
    def places(self):
        return self.cells

    @property
    def margin(self):
        return [(col, -1) for col in range(self.cols)] + [(-1, row) for row in range(self.rows)]

    def line(self, values, place):
        """The values of a row or column, as seen from a place in the margin."""
        col, row = place
        if 0 <= col < self.cols:
            return values[col :: self.cols][:: 1 if row < 0 else -1]
        return values[row * self.cols : (row + 1) * self.cols][:: 1 if col < 0 else -1]

    def at(self, values, cell):
        return values[cell[0] + cell[1] * self.cols]

    def shading(self, shaded):
        return tuple(int(cell in shaded) for cell in self.cells)

    def listed(self, contents, places=None):
        return [contents.get(place) for place in places or self.cells]

    @cached_property
    def solutions(self):
        return sorted(self.solve())

    def solvable(self):
        return next(self.solve(), None) is not None

    def forces(self, place, value):
        slot = self.places.index(place)
        return all(values[slot] == value for values in self.solve())

    @property
    def removable(self):
        return {place for place, clue in self.clues.items() if clue != UNKNOWN} | set(self.givens)

    def keeping(self, places):
        clues = dict.fromkeys(self.clues, UNKNOWN) if self.leaves_a_mark else {}
        clues |= {place: clue for place, clue in self.clues.items() if place in places}
        givens = {place: value for place, value in self.givens.items() if place in places}
        return replace(self, clues=clues, givens=givens)

    def spoiled(self, rng):
        return replace(self, clues=self.clues | self.wrong_clue(rng))

    def link(self):
        return None

    def game_id(self):
        return None

    @property
    def texts(self):
        return [text for text in (self.link(), self.game_id()) if text]


def some(rng, density, clues):
    return {place: clue for place, clue in clues.items() if rng.random() < density}


def blurred(rng, density, clues):
    return dict.fromkeys(clues, UNKNOWN) | some(rng, density, clues)
