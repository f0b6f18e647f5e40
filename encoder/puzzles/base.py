"""The base class of every kind of puzzle."""

from __future__ import annotations

import copy
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Self

from pencilsat.encoder.board import Board, Value, Violation
from pencilsat.encoder.cell_variables import CellVariables, Choices
from pencilsat.encoder.constraints.base import Constraint
from pencilsat.encoder.constraints.cells import OneValueEach
from pencilsat.encoder.constraints.conflicts import NoConflict, shrink_conflict
from pencilsat.encoder.errors import InputError, quoted
from pencilsat.encoder.geometry import geometry_of
from pencilsat.encoder.limits import Deadline, check_size, is_number, read_number
from pencilsat.encoder.notation import EMPTY

if TYPE_CHECKING:
    from random import Random

    from pencilsat.encoder.formula import Formula

Look = Literal["symbols", "discs", "shaded", "circled"]
BLANKS = frozenset({"-", ".", "_", ""})


class Rule(NamedTuple):
    """An optional rule: a switch, unless it has no default."""

    help: str
    default: str | None
    # Where the course handout differs from the published puzzle.
    course_default: str | None = None


class Style(NamedTuple):
    """How a puzzle was written, so that its answer can look the same."""

    format: str
    # The symbol for each value, in the order of a course file's first line.
    symbols: Mapping[Value, str]


class Token(NamedTuple):
    """What one cell of a written board says."""

    given: Value = None
    is_clue: bool = False
    number: int | None = None


class Puzzle:
    """A board as it was set, and the rules for filling it.

    A new kind defines `has_conflict`, and for speed and export also `constraints`. Those two,
    `name`, `values`, `num_cols`, `num_rows`, `rules` and `board` are public. The other members
    serve the built-in kinds, and may change.
    """

    name: ClassVar[str] = "puzzle"
    # Other names for the kind, each with the rules that it implies.
    aliases: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    known_rules: ClassVar[Mapping[str, Rule]] = {}
    look: ClassVar[Look] = "symbols"
    # Whether `generate` takes away every clue that it can.
    thinned: ClassVar[bool] = True

    values: Sequence[Value] = ()

    def __init_subclass__(cls) -> None:
        # Their shortcuts, formats and generators would go on using the rules that they came with.
        for base in cls.__mro__[1:]:
            if getattr(base, "__final__", False):
                raise TypeError(f"the built-in {base.__name__} cannot be extended; subclass pencilsat.Puzzle")
        if "name" not in vars(cls):
            cls.name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", cls.__name__).lower()

    def __init__(
        self, num_cols: int, num_rows: int, rules: Mapping[str, str], symbols: Sequence[str]
    ) -> None:
        """An empty board. `pencilsat.parse` and `pencilsat.load` make filled ones."""
        if (type(self).has_conflict, type(self).violations) == (Puzzle.has_conflict, Puzzle.violations):
            raise InputError(f"{type(self).__name__} has no rules: define has_conflict(self, board)")
        check_size(num_cols, num_rows)
        self.num_cols = num_cols
        self.num_rows = num_rows
        self.geometry = geometry_of(num_cols, num_rows)
        # The columns and rows between thick lines.
        self.box = num_cols, num_rows
        self.rules = self._read_rules(rules)
        self.givens: tuple[Value, ...] = (None,) * self.geometry.area
        self.clues: Mapping[int, int | None] = {}
        self.check_shape()
        self.style = Style("grid", self.read_symbols(symbols))

    # The rules, stated twice.

    def has_conflict(self, board: Board) -> bool:
        """Whether the board breaks a rule. Of a partial board: only if no way to fill it is a solution."""
        return next(self.violations(board), None) is not None

    def violations(self, board: Board) -> Iterator[Violation]:
        """Each rule that the board, full or partial, has broken for good."""
        if self.has_conflict(board):
            yield self.violation("these cells conflict", shrink_conflict(board, Deadline()))

    def constraints(self, formula: Formula) -> None:
        """Write the rules as clauses. This default learns them from `has_conflict` during a search."""
        formula.require(NoConflict())

    def check_shape(self) -> None:
        """Raise InputError if the rules allow no board of this size."""

    def faults(self, board: Board) -> Iterator[Violation]:
        """All that keeps a full board from being a solution: changed givens, and broken rules."""
        start = self.board.cells
        changed = [
            cell for cell, given in enumerate(start) if given is not None and board.cells[cell] != given
        ]
        if changed:
            yield self.violation("a given cell has another value", changed)
        yield from self.violations(board)

    def violation(self, message: str, cells: Iterable[int]) -> Violation:
        return Violation(message, tuple(map(self.geometry.position, cells)))

    # Its cells as variables.

    def cell_variables(self, fixed: Sequence[Value]) -> CellVariables:
        return Choices([self.values if value is None else (value,) for value in fixed])

    def cell_constraints(self) -> list[Constraint]:
        return [OneValueEach()]

    # Its clues and givens.

    @property
    def board(self) -> Board:
        """The board with only what was set on it."""
        return Board(self, self.givens)

    def board_as_played(self) -> Board:
        """The board read as somebody's answer."""
        return self.board

    def clue_value(self, cell: int) -> Value:
        """The value that a clue in `cell` implies for that cell, if any."""
        return None

    def filled(self, givens: tuple[Value, ...], clues: Mapping[int, int | None]) -> Self:
        puzzle = copy.copy(self)
        puzzle.givens, puzzle.clues = givens, clues
        return puzzle

    def with_rule(self, name: str, value: str) -> Self:
        puzzle = copy.copy(self)
        puzzle.rules = {**self.rules, name: value}
        return puzzle

    def removable_cells(self) -> list[int]:
        """The cells with a clue or a given that could be taken away."""
        values = set(self.values)
        return [
            cell
            for cell, value in enumerate(self.givens)
            if value in values or (value is None and cell in self.clues)
        ]

    def clue_cells(self) -> list[int]:
        """Those removable cells that are not known to be a player's entries."""
        return self.removable_cells()

    def keeping(self, cells: Collection[int]) -> Self:
        """The puzzle with every other removable cell emptied."""
        emptied = set(self.removable_cells()).difference(cells)
        givens = tuple([None if cell in emptied else value for cell, value in enumerate(self.givens)])
        return self.filled(givens, {cell: n for cell, n in self.clues.items() if cell not in emptied})

    # Reading and writing its cells.

    @classmethod
    def resembles(cls, num_cols: int, num_rows: int, tokens: Sequence[str]) -> bool:
        """Whether a board with no stated kind could well be one of this kind."""
        return False

    @classmethod
    def guess_symbols(cls, num_cols: int, tokens: Sequence[str]) -> Sequence[str]:
        """The symbols of a board that does not list them; none for the kind's usual ones."""
        return ()

    def read_symbols(self, symbols: Sequence[str]) -> Mapping[Value, str]:
        """Take the values from their listed symbols, and return the symbol for each."""
        if symbols:
            self.values = tuple(read_number(s) if is_number(s.removeprefix("-")) else s for s in symbols)
        if not self.values:
            raise InputError(
                f"{self.name} needs its values: list them on the first line, as in a course file"
            )
        if len(set(self.values)) < len(self.values):
            raise InputError("a value is listed twice")
        return {value: str(value) for value in self.values}

    def read_token(self, token: str) -> Token:
        for value, symbol in self.style.symbols.items():
            if token == symbol:
                return Token(value)
        if token in BLANKS:
            return Token()
        if is_number(token) and not all(isinstance(value, int) for value in self.values):
            return Token(number := read_number(token), True, number)  # it fills its cell, and stays
        raise InputError(f"{quoted(token)} is not one of the values {' '.join(self.style.symbols.values())}")

    def tokens(self, board: Board, symbols: Mapping[Value, str]) -> list[str]:
        """A token for each cell, in the grid notation but for the values that `symbols` renames."""
        return [EMPTY if value is None else symbols.get(value) or str(value) for value in board.cells]

    def settings(self) -> Mapping[str, str]:
        """What the kind line of a grid must say for the board to read back."""
        return {**self.rules, "values": "/".join(map(str, self.values))}

    # Making new boards.

    def wishes(self, rng: Random) -> list[tuple[int, Value]]:
        """Cells and values for a random solution. Each is granted if the earlier ones allow it."""
        area = self.geometry.area
        return [(cell, rng.choice(self.values)) for cell in rng.sample(range(area), area // len(self.values))]

    def clue_sites(self, solution: Board) -> Iterable[int]:
        """The cells that can hold a clue to this solution."""
        return range(self.geometry.area)

    def set_from(self, solution: Board, sites: Collection[int], rng: Random) -> Self:
        """A puzzle with this solution among its own, and a clue at each site."""
        return self.filled(tuple(v if cell in sites else None for cell, v in enumerate(solution.cells)), {})

    def loosened(self, solution: Board, cells: Collection[int]) -> Board:
        """The solution, changed if need be so that `cells` are clue sites."""
        return solution

    def _read_rules(self, stated: Mapping[str, str]) -> dict[str, str]:
        rules = {name: rule.default for name, rule in self.known_rules.items() if rule.default}
        for name, value in stated.items():
            if name not in self.known_rules:
                known = f"it has {', '.join(self.known_rules)}" if self.known_rules else "it has none"
                raise InputError(f"{self.name} has no rule {quoted(name)}; {known}")
            if self.known_rules[name].default:
                value = {"true": "yes", "false": "no"}.get(value.lower(), value.lower())
                if value not in ("yes", "no"):
                    raise InputError(f"the rule {name} is yes or no, not {quoted(value)}")
            rules[name] = value
        return rules

    def __str__(self) -> str:
        return str(self.board)

    def __repr__(self) -> str:
        return f"<{self.name} puzzle, {self.num_cols}x{self.num_rows}>"

    def _repr_svg_(self) -> str:
        return self.board._repr_svg_()
