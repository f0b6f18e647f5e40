"""Game IDs of Simon Tatham's puzzles (PARAMS:DESCRIPTION): bare, in a URL, or in a saved game."""

import re
from collections.abc import Callable, Sequence
from string import ascii_lowercase, ascii_uppercase, digits

from pencilsat.encoder.errors import InputError, Place, quoted
from pencilsat.encoder.limits import check_size, read_number
from pencilsat.encoder.puzzles.hitori import Hitori
from pencilsat.encoder.puzzles.range import Range
from pencilsat.encoder.puzzles.registry import Kind
from pencilsat.encoder.puzzles.sudoku import Sudoku
from pencilsat.encoder.puzzles.three_in_a_row import ThreeInARow
from pencilsat.encoder.readers.draft import Draft
from pencilsat.encoder.readers.lines import Line

GAMES: dict[str, Kind] = {"Range": Range, "Solo": Sudoku, "Unruly": ThreeInARow, "Singles": Hitori}
SINGLES_DIGITS = digits + ascii_lowercase + ascii_uppercase

_ID = re.compile(
    r'\s*+"?(?:\S{0,200}/(\w+)\.html#'  # the game, if this is a URL
    r"|.{0,60}?\s(?=[0-9]+x[0-9]+[a-z0-9]*:\S{4}))??"  # or a label
    r"([0-9]{1,20}(?:[a-z]\w{0,30})?)"
    r"(:|#|%3[Aa]|%23)"
    r'([^\s"]*)"?(?:\s.*)?'
)
_ANOTHER_ID = re.compile(r"\b[0-9]{1,3}x[0-9]{1,3}\w{0,9}:\S")
_SIZE = re.compile(r"([0-9]+)(?:x([0-9]+))?(.*)")
_SOLO_HARMLESS = re.compile(r"d[a-z]|[rm]d?[0-9]|a")
_SOLO_VARIANTS = {"k": "Killer", "j": "Jigsaw", "x": "diagonal (X)"}
_SAVED_FIELD = re.compile(r"\s*([A-Z]+) *:[0-9]+:(.*)")


def is_id(text: str) -> bool:
    match = _ID.fullmatch(text)
    # Not a time of day, a numbered title, or a one-line Sudoku with a rating after it.
    return match is not None and (bool(match[1]) or "x" in match[2] or len(match[4]) > 7)


def is_saved_game(text: str) -> bool:
    return text.lstrip().startswith("SAVEFILE:")


def is_saved_field(text: str) -> bool:
    return bool(_SAVED_FIELD.fullmatch(text)) and not is_saved_game(text)


def read(line: Line, wanted: Kind | None) -> Draft:
    match = _ID.fullmatch(line.text)
    if match is None:
        raise InputError("this is not a game ID", line.at())
    if another := _ANOTHER_ID.search(line.text, match.end(4)):
        raise InputError("here is a second ID; give each its own line", line.at(another.start()))
    if match[3] in ("#", "%23"):
        cause = "this is a random seed, which only the game can expand; copy the ID from Game > Specific"
        raise InputError(cause, line.at(match.start(3)))
    return _read_id(match[1], match[2], match[4], line.at(match.start(2)), wanted)


def read_saved_game(lines: Sequence[Line], wanted: Kind | None) -> Draft:
    saved = {match[1]: match[2].strip() for line in lines if (match := _SAVED_FIELD.fullmatch(line.text))}
    for key in ("GAME", "PARAMS", "DESC"):
        if key not in saved:
            raise InputError(f"this saved game has no {key} line", lines[0].at())
    draft = _read_id(
        saved["GAME"], saved.get("CPARAMS", saved["PARAMS"]), saved["DESC"], lines[0].at(), wanted
    )
    return draft._replace(
        note="only the puzzle was read from the saved game, not its moves" * ("MOVE" in saved)
    )


def _read_id(game: str | None, params: str, description: str, place: Place, wanted: Kind | None) -> Draft:
    """An ID does not name its game, so each one tries to read it."""
    if game and game.title() not in GAMES:
        raise InputError(f"this is a game of {quoted(game)}; pencilsat reads {', '.join(GAMES)}", place)
    size = _SIZE.fullmatch(params)
    if size is None:
        raise InputError(f"{quoted(params)} is not a size", place)
    first, second, flags = read_number(size[1]), read_number(size[2] or size[1]), size[3]
    variants = _SOLO_HARMLESS.sub("", flags)
    if variants and set(variants) <= set(_SOLO_VARIANTS):
        names = " and ".join(name for flag, name in _SOLO_VARIANTS.items() if flag in variants)
        raise InputError(f"this is a {names} Sudoku, a rule variant that is not supported", place)
    check_size(first, second)
    drafts, faults = [], {}
    for name in [game.title()] if game else GAMES:
        try:
            draft = Draft("tatham", first, second, (), lambda cell: place, kind=GAMES[name])
            drafts.append(_READERS[name](draft, flags, description))
        except InputError as fault:
            faults[name] = fault.cause
    drafts = [draft for draft in drafts if draft.kind is wanted] or drafts
    if len(drafts) > 1:
        raise InputError("this ID fits more than one game; say which with --kind", place)
    if not drafts:
        causes = "; ".join(
            f"as {name}, {cause}" for name, cause in faults.items() if wanted in (None, GAMES[name])
        )
        raise InputError(f"this ID is cut short, damaged or of another game: {causes or 'none fits'}", place)
    return drafts[0]


def _read_range(draft: Draft, flags: str, description: str) -> Draft:
    _check_flags(flags, "")
    return _filled(draft, _read_runs(draft, description, draft.num_cols + draft.num_rows - 1))


def _read_solo(draft: Draft, flags: str, description: str) -> Draft:
    _check_flags(_SOLO_HARMLESS.sub("", flags), "")
    box_rows, box_cols = draft.num_cols, draft.num_rows
    side = box_rows * box_cols
    check_size(side, side)
    draft = draft._replace(num_cols=side, num_rows=side, rules={"box": f"{box_cols}x{box_rows}"})
    return _filled(draft, _read_runs(draft, description, side))


def _read_unruly(draft: Draft, flags: str, description: str) -> Draft:
    _check_flags(flags, "u?(d[a-z])?")
    _check_characters(description, "a-zA-Z")
    tokens: list[str] = []
    for letter in description[: draft.num_cols * draft.num_rows + 2]:
        tokens += "-" * ascii_lowercase.index(letter.lower())
        if letter not in "zZ":
            tokens.append("B" if letter.isupper() else "W")
    # The last letter stands for a cell just past the end.
    return _filled(draft, tokens[:-1])._replace(rules={"distinct-lines": "yes" if flags[:1] == "u" else "no"})


def _read_singles(draft: Draft, flags: str, description: str) -> Draft:
    _check_flags(flags, "(d[a-z])?")
    _check_characters(description, "1-9a-zA-Z")
    numbers = [SINGLES_DIGITS.index(digit) for digit in description]
    draft = _filled(draft, list(map(str, numbers)))
    _check_largest(max(numbers), max(draft.num_cols, draft.num_rows))
    return draft


_READERS: dict[str, Callable[[Draft, str, str], Draft]] = {
    "Range": _read_range,
    "Solo": _read_solo,
    "Unruly": _read_unruly,
    "Singles": _read_singles,
}


def _read_runs(draft: Draft, description: str, largest: int) -> list[str]:
    _check_characters(description, "0-9a-z_")
    tokens: list[str] = []
    for code in re.findall(r"[0-9]+|[a-z]", description)[: draft.num_cols * draft.num_rows + 1]:
        if code.isalpha():
            tokens += "-" * (ascii_lowercase.index(code) + 1)
        else:
            _check_largest(read_number(code), largest)
            tokens.append(code)
    return tokens


def _check_flags(flags: str, pattern: str) -> None:
    if not re.fullmatch(pattern, flags):
        raise InputError(f"the option {quoted(flags)} is unknown")


def _check_characters(description: str, allowed: str) -> None:
    if other := re.search(f"[^{allowed}]", description):
        raise InputError(f"{quoted(other[0])} has no meaning")


def _check_largest(number: int, largest: int) -> None:
    if not 1 <= number <= largest:
        raise InputError(f"{number} is not a number from 1 to {largest}")


def _filled(draft: Draft, tokens: list[str]) -> Draft:
    area = draft.num_cols * draft.num_rows
    if len(tokens) != area:
        raise InputError(f"it has {len(tokens)} of {area} cells" if len(tokens) < area else "it is too long")
    return draft._replace(tokens=tokens)
