"""The true literals of a line form runs of given lengths, in order."""

from collections.abc import Sequence

from pencilsat.encoder.cnf.clauses import Cnf, Constraint


class Runs(Constraint):
    """Each run has a *shift*, how far it lies from its earliest place, as a number in unary."""

    def __init__(self, literals: Sequence[int], lengths: Sequence[int]) -> None:
        self.literals, self.lengths = literals, lengths
        self.slack = len(literals) - sum(lengths) - len(lengths) + 1

    def size(self, cnf: Cnf) -> int:
        return len(self.literals) * 2 + 7 * max(0, self.slack) * len(self.lengths)

    def encode(self, cnf: Cnf) -> None:
        literals, slack, clauses = self.literals, self.slack, cnf.clauses
        if slack < 0:
            clauses.append(())
            return
        covers: list[list[int]] = [[] for _ in literals]
        certain: set[int] = set()
        before: Sequence[int] = ()
        start = 0
        for number, length in enumerate(self.lengths, 1):
            meaning = "run {0} from {1:at} to {2:at} is shifted by at least {n}"
            shift = cnf.new_variables(slack, meaning, number, literals[0], literals[-1])
            clauses += [(-higher, lower) for lower, higher in zip(shift, shift[1:])]
            clauses += [(-earlier, later) for earlier, later in zip(before, shift)]
            for offset in range(length + slack):
                # The run covers this literal when it has come far enough, and has not gone past.
                literal = literals[start + offset]
                if offset < length and offset >= slack:
                    clauses.append((literal,))
                    certain.add(start + offset)
                    continue
                if offset < length:
                    cover = -shift[offset]
                elif offset >= slack:
                    cover = shift[offset - length]
                else:
                    reached, passed = shift[offset - length], shift[offset]
                    cover = cnf.new_variable("run {0} of its line covers {1:at}", number, literal)
                    clauses += ((-cover, reached), (-cover, -passed), (cover, -reached, passed))
                clauses.append((-cover, literal))
                covers[start + offset].append(cover)
            before, start = shift, start + length + 1
        clauses += [(-literal, *covers[at]) for at, literal in enumerate(literals) if at not in certain]
