"""Showing the rounds of refinement, for --trace."""

import textwrap

from pencilsat.cli.reply import Reply
from pencilsat.encoder.errors import printable
from pencilsat.search.effort import Round

CLAUSES_SHOWN, WIDTH = 6, 100
# A sheet with more pictures than this is too large to look at.
ROUNDS_DRAWN = 200


class Tracer:
    def __init__(self, reply: Reply) -> None:
        self._reply, self.rounds = reply, 0
        reply.keys["trace"] = []

    def __call__(self, round: Round) -> None:
        reply = self._reply
        self.rounds += 1
        if reply.settings.as_json:
            keys = {"candidate": round.candidate.as_json(), "rule": round.rule, "clauses": round.clauses}
            reply.keys["trace"].append({**keys, "places": round.places})
        elif reply.settings.to != "svg":
            reply.say(f"Round {self.rounds} breaks the rule: {printable(round.rule)}.")
            reply.show(round.candidate, round.places, default_format="grid", follows_words=True)
            reply.print("\n".join([*_clause_lines(round), ""]))
        elif self.rounds <= ROUNDS_DRAWN:
            caption = f"{self.rounds}. Broken: {round.rule}. Added {len(round.clauses)} clause(s)."
            reply.show(round.candidate, round.places, caption=caption)
        elif self.rounds == ROUNDS_DRAWN + 1:
            reply.note(f"only the first {ROUNDS_DRAWN} rounds are drawn; --json has them all")


def _clause_lines(round: Round) -> list[str]:
    lines = [f"Added {len(round.clauses)} clause(s):"]
    for clause in round.clauses[:CLAUSES_SHOWN]:
        for indent, text in (("  ", " ".join(map(str, [*clause, 0]))), ("    ", _in_words(round, clause))):
            lines += textwrap.wrap(
                text, WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
            )
    if len(round.clauses) > CLAUSES_SHOWN:
        lines.append(f"  and {len(round.clauses) - CLAUSES_SHOWN} more, which --json lists")
    return lines


def _in_words(round: Round, clause: list[int]) -> str:
    """Literals that say the same of several places are put together."""
    subjects: dict[str, list[str]] = {}
    for claim in map(printable, map(round.claim, clause)):
        subject, _, rest = claim.partition(" ") if claim.startswith("(") else ("", "", claim)
        subjects.setdefault(rest, []).append(subject)
    parts = [
        f"{'one of ' * (len(some) > 1)}{' '.join(some)} {rest}".strip() for rest, some in subjects.items()
    ]
    return ", or ".join(parts) or "there is no solution"
