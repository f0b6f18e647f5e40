"""Statements about the values of several digits. A *digit* maps values to literals, of which one is true."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from pencilsat.encoder.cnf import cardinality
from pencilsat.encoder.cnf.clauses import Cnf, Constraint

Digit = Mapping[int, int]
# With more values than this, there are too many sets of them to list.
MOST_VALUES_IN_SETS = 12


class Folded(Constraint):
    """Reading the digits in order, from the state `start`, ends in a state that `accepts`.

    `step(state, value)` is the next state, or None for a dead end. Each state that lies on a good path
    gets a variable.
    """

    def __init__(
        self,
        digits: Sequence[Digit],
        start: Hashable,
        step: Callable[..., Hashable | None],
        accepts: Callable[..., bool],
    ) -> None:
        self.digits, self.first, self.step, self.accepts = digits, start, step, accepts

    def size(self, cnf: Cnf) -> int:
        return sum(len(digit) ** 2 for digit in self.digits)

    def encode(self, cnf: Cnf) -> None:
        moves = self._good_moves(cnf)
        if moves is None:
            cnf.clauses.append(())
            return
        clauses = cnf.clauses
        # For each state, its variable, or no variable if it is the only one.
        here: dict[Hashable, tuple[int, ...]] = {self.first: ()}
        for index, (digit, layer) in enumerate(zip(self.digits, moves), 1):
            onward = dict.fromkeys(after for targets in layer.values() for after in targets.values())
            name, named = next(iter(digit.values())), len(onward) > 1 and index < len(moves)
            there: dict[Hashable, tuple[int, ...]] = {
                state: (cnf.new_variable("the digits up to {0:at} come to {1}", name, state),)
                if named
                else ()
                for state in onward
            }
            for state, targets in layer.items():
                elsewhere = [-variable for variable in here[state]]
                clauses.append((*elsewhere, *[digit[value] for value in targets]))
                for value, literal in digit.items():
                    if value not in targets:
                        clauses.append((*elsewhere, -literal))
                    elif named:
                        clauses.append((*elsewhere, -literal, *there[targets[value]]))
            # Implied, but they let what comes later rule out what came before.
            if all(here.values()):
                for value, literal in digit.items():
                    clauses.append((-literal, *[here[s][0] for s in layer if value in layer[s]]))
            for after, (variable,) in there.items() if named else ():
                into = [(s, value) for s in layer for value, target in layer[s].items() if target == after]
                clauses.append((-variable, *{digit[value]: None for _, value in into}))
                if all(here.values()):
                    clauses.append((-variable, *{here[s][0]: None for s, _ in into}))
            here = there
            cnf.check_limits()

    def _good_moves(self, cnf: Cnf) -> list[dict[Hashable, dict[int, Hashable]]] | None:
        """For each digit and state, the state after each value, where that can end well."""
        moves: list[dict[Hashable, dict[int, Hashable]]] = []
        states = {self.first: None}
        for digit in self.digits:
            cnf.check_limits(len(states) * len(digit))
            moves.append({
                state: {value: after for value in digit if (after := self.step(state, value)) is not None}
                for state in states
            })  # fmt: skip
            states = {after: None for targets in moves[-1].values() for after in targets.values()}
        good = set(filter(self.accepts, states))
        for layer in reversed(moves):
            for state, targets in list(layer.items()):
                layer[state] = {value: after for value, after in targets.items() if after in good}
                if not layer[state]:
                    del layer[state]
            good = set(layer)
        return moves if good else None


class Related(Constraint):
    """The values of two digits pass a test."""

    def __init__(self, first: Digit, second: Digit, test: Callable[[int, int], bool]) -> None:
        self.first, self.second, self.test = first, second, test

    def size(self, cnf: Cnf) -> int:
        return len(self.first) + len(self.second)

    def encode(self, cnf: Cnf) -> None:
        first, second, test = self.first.items(), self.second.items(), self.test
        cnf.clauses += [(-literal, *[other for b, other in second if test(a, b)]) for a, literal in first]
        cnf.clauses += [(-literal, *[other for a, other in first if test(a, b)]) for b, literal in second]


class DistinctSum(Constraint):
    """The digits, whose values are from 1 up, all differ and, unless `total` is None, add up to it.

    Each set of values with that sum has a variable, and so has "this value is used".
    """

    def __init__(self, digits: Sequence[Digit], total: int | None) -> None:
        self.digits, self.total = digits, total

    def size(self, cnf: Cnf) -> int:
        return sum(map(len, self.digits)) * (len(self.digits) + 4)

    def encode(self, cnf: Cnf) -> None:
        digits, total = self.digits, self.total
        places: dict[int, list[int]] = {}
        for digit in digits:
            for value, literal in digit.items():
                places.setdefault(value, []).append(literal)
        cardinality.add_one_of_each(cnf, "atmost", places.values())
        if total is None:
            return
        if len(digits) == 2:
            Related(digits[0], digits[1], lambda a, b: a + b == total and a != b).encode(cnf)
        elif len(places) > MOST_VALUES_IN_SETS or not places:
            Folded(
                digits, 0, lambda sum_, value: sum_ + value if sum_ < total else None, total.__eq__
            ).encode(cnf)
        else:
            self._add_sets(cnf, places, sets_with_sum(tuple(sorted(places)), len(digits), total))

    def _add_sets(self, cnf: Cnf, places: dict[int, list[int]], sets: Sequence[tuple[int, ...]]) -> None:
        clauses, name = cnf.clauses, next(iter(places.values()))[0]
        chosen = [cnf.new_variable("the group of {0:at} has the values {1}", name, values) for values in sets]
        clauses.append(chosen)
        for value, literals in places.items():
            having = [variable for variable, values in zip(chosen, sets) if value in values]
            if len(having) == len(sets):
                clauses.append(literals)
            elif not having:
                clauses += [(-literal,) for literal in literals]
            else:
                used = cnf.new_variable("the group of {0:at} has a {1}", name, value)
                clauses += [(-literal, used) for literal in literals]
                clauses += ((-used, *literals), (-used, *having))
                clauses += [(-variable, used if variable in having else -used) for variable in chosen]


@lru_cache(maxsize=4096)
def sets_with_sum(values: tuple[int, ...], size: int, total: int) -> list[tuple[int, ...]]:
    return [chosen for chosen in combinations(values, size) if sum(chosen) == total]
