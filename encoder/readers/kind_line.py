"""The comment above a board that gives its kind and rules: `# sudoku box=2x3`."""

import re

from pencilsat.encoder.puzzles.registry import is_kind_name

_KIND_LINE = re.compile(r"#\s*([\w-]{2,})((?:\s+[\w-]+=\S*)*)")
_SEPARATORS = str.maketrans(',;"', "   ")


def is_kind_line(text: str) -> bool:
    match = "#" in text and _match(text)
    return bool(match and (match[2] or is_kind_name(match[1])))


def read(text: str) -> tuple[str, dict[str, str]]:
    match = _match(text)
    assert match
    settings = (setting.partition("=") for setting in match[2].split())
    return match[1], {name.lower(): value for name, _, value in settings}


def _match(text: str) -> re.Match[str] | None:
    return _KIND_LINE.fullmatch(text.translate(_SEPARATORS).strip())
