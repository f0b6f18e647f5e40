"""The program that `counters.py` runs: clauses on standard input, and their projected count out.

It imports nothing of pencilsat, so that it starts at once.
"""

import ctypes
import marshal
import os
import signal
import sys
from collections.abc import Sequence

Clauses = Sequence[Sequence[int]]
_PR_SET_PDEATHSIG = 1


def ganak(clauses: Clauses, shown: Sequence[int], top: int) -> int:
    import pyganak

    counter = pyganak.Counter()
    counter.new_vars(top)
    counter.add_clauses(clauses)
    counter.set_sampling_set(shown)
    return int(counter.count())


def approxmc(clauses: Clauses, shown: Sequence[int], top: int) -> int:
    """From 4.3 on, pyapproxmc drops each variable that it finds free, and forgets its factor of 2.

    So it is given a formula with 2n + 1 solutions: an odd number has no such factor.
    """
    import pyapproxmc

    twice, one_more = top + 1, top + 2
    counter = pyapproxmc.Counter()
    for clause in clauses:
        counter.add_clause([*clause, one_more])
    for variable in (*shown, twice):
        counter.add_clause([-one_more, -variable])
    in_cell, hashes = counter.count([*shown, twice, one_more])
    return int(in_cell << hashes) // 2


def main(name: str, folder: str, parent: str) -> None:
    if sys.platform == "linux":  # end with the parent, even if that is killed
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
        if os.getppid() != int(parent):
            return
    sys.path.append(folder)
    sys.set_int_max_str_digits(0)  # pyganak makes its count from digits
    clauses, shown, top = marshal.loads(sys.stdin.buffer.read())
    with os.fdopen(os.dup(1), "w") as answer:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # the counters print from C
        # Ganak overlooks an empty clause if there is no variable.
        total = {"ganak": ganak, "approxmc": approxmc}[name](clauses, shown, top) if all(clauses) else 0
        print(f"\n{total:x}", file=answer)


if __name__ == "__main__":
    main(*sys.argv[1:])
