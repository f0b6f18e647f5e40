"""The comment above a board that gives its kind and rules: `# sudoku box=2x3`."""

import re

from pencilsat.encoder.puzzles.registry import is_kind_name

_FIRST_WORD = re.compile(r"#\s*([\w-]{2,})(?:\s+|$)(.*)")
_SETTING = re.compile(r"(?<!\S)([\w-]+) ?= ?(\S*)")
_SEPARATORS = str.maketrans(',;"', "   ")


def is_kind_line(text: str) -> bool:
    """A kind's name alone or with rules, and not one that starts a sentence."""
    if "#" not in text or not (match := _match(text)):
        return False
    name, rules = read(text)
    return "values" in rules or ((bool(rules) or not match[2]) and is_kind_name(name))


def read(text: str) -> tuple[str, dict[str, str]]:
    match = _match(text)
    assert match
    return match[1], {name.lower(): value for name, value in _SETTING.findall(match[2])}


def _match(text: str) -> re.Match[str] | None:
    return _FIRST_WORD.fullmatch(text.translate(_SEPARATORS).strip())
