"""What a single line of a text board looks like: a row, a size, a ruling or prose."""

import re

from pencilsat.encoder.limits import is_number
from pencilsat.encoder.readers.lines import Line

_FIELD = re.compile(r'[^\s,;|"]+')
_CELL = re.compile(r".|[0-9]{1,3}|(?:[0-9]+|[o?○])[BWbw#▣▢]")
_WORD = re.compile(r"\W*[^\W\d_]{2,}")
_PACKED_CELLS = re.compile(r"[-._*#?0-9BWXObwxo▣▢■□]+|[-._*0-9A-Za-z]{12,}")
_RULING = re.compile(r"(?=.*(?:--|==|-\+))[-+=|*:.'\s]*")
_SIZE = re.compile(r"([0-9]+)(?:\s*[xX×]\s*|[\s,;]+)([0-9]+)|([0-9]+)")
_COMMENT = re.compile(r"\s*\"?(?:#|//|%)")
_PADDING = ' \t,;"'


def fields(text: str) -> list[str]:
    """The line's words, whatever separates them."""
    return _FIELD.findall(text)


def field_starts(text: str) -> list[int]:
    return [match.start() for match in _FIELD.finditer(text)]


def is_packed(words: list[str]) -> bool:
    """Whether the words are runs of one-character cells, as in `..7 ..4`."""
    return bool(words) and all(
        (len(word) > 2 or not _CELL.fullmatch(word)) and _PACKED_CELLS.fullmatch(word) for word in words
    )


def widths(text: str) -> set[int]:
    """How many cells the line may have, taken as a row."""
    words = fields(text)
    found = {sum(map(len, words)) if is_packed(words) else len(words)}
    found.update(text.count(separator) + 1 for separator in ",;\t" if separator in text)
    return found


def size_in(line: Line | None) -> tuple[str, ...]:
    """The one or two numbers of a line that has nothing else."""
    match = line and len(line.text) < 1000 and _SIZE.fullmatch(line.text.replace('"', "").strip(_PADDING))
    if not match or (match[3] and (len(match[3]) > 2 or match[3][0] == "0")):
        return ()
    return tuple(filter(None, match.groups()))


def is_ruling(text: str) -> bool:
    """A horizontal line between boxes, or else a packed row of `-` blanks."""
    return bool(_RULING.fullmatch(text))


def is_comment(text: str) -> bool:
    """Whether the line starts like a comment. `#` is a black tile too, so it may still be a row."""
    return bool(_COMMENT.match(text))


def is_prose(text: str) -> bool:
    """Whether the line has a word in it, or nothing that could be a cell."""
    words = set(fields(text))
    others = [word for word in words if not (_CELL.fullmatch(word) or _PACKED_CELLS.fullmatch(word))]
    return bool(others) and (len(others) == len(words) or any(map(_WORD.match, others)))


def is_mostly_cells(text: str) -> bool:
    """Whether prose could be a row with a slip in it."""
    words = fields(text)
    if len(words) == 1:
        return 2 * sum(c in "-._" or is_number(c) for c in words[0]) >= len(words[0])
    return 2 * sum(bool(_CELL.fullmatch(word)) for word in words) > len(words)
