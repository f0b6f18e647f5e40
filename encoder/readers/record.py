"""One line of a JSON Lines collection."""

import json
import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from pencilsat.encoder.errors import InputError
from pencilsat.encoder.limits import MAX_JSON_DEPTH
from pencilsat.encoder.text.lines import Line

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_BRACKET = re.compile(r"[\[\]{}]")


def read(line: Line) -> dict[str, Any]:
    text = line.text
    if text.count("[") + text.count("{") > MAX_JSON_DEPTH:
        steps = (1 if bracket in "[{" else -1 for bracket in _BRACKET.findall(_STRING.sub("", text)))
        if any(depth > MAX_JSON_DEPTH for depth in accumulate(steps)):
            raise InputError(f"this record is nested deeper than the limit of {MAX_JSON_DEPTH}", line.at())
    try:
        record = json.loads(text, parse_constant=str)
    except ValueError as error:
        cause, index = (
            (error.msg, error.pos) if isinstance(error, json.JSONDecodeError) else ("too long a number", -1)
        )
        raise InputError(f"not a JSON object on one line: {cause}", line.at(index)) from None
    if not isinstance(record, dict):
        raise InputError("a collection has one JSON object on each line", line.at())
    return record


def check(record: Mapping[str, Any], line: Line) -> None:
    if not isinstance(record.get("board"), str):
        raise InputError('this record needs a "board" with the board\'s text', line.at())
    if not isinstance(record.get("kind"), str | None):
        raise InputError('this record\'s "kind" must be a name', line.at())
    if not isinstance(record.get("rules"), dict | None):
        raise InputError('this record\'s "rules" must be an object, such as {"connected": "no"}', line.at())
