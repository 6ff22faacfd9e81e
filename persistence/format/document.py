"""JSON that people may open, edit and save again."""

import json
from typing import Any

import msgspec

MOST_BYTES = 256 * 1024
_LONGEST_CLAUSE = 160

Document = dict[str, Any]


class DamagedError(Exception):
    """The bytes are not what they should be. Its text is a clause that says how."""


def parse(data: bytes) -> Document:
    try:
        # Given bytes, this also reads what Windows editors write: a byte order mark, or UTF-16.
        document = json.loads(data, parse_float=_number)
    except ValueError as error:
        raise DamagedError(f"it is not JSON ({error})") from error
    except RecursionError as error:
        raise DamagedError("it is nested too deeply") from error
    return checked(document, Document)


def _number(text: str) -> float:
    """Some tools write every number with a point, and 125.0 is still a whole number."""
    number = float(text)
    return int(number) if number.is_integer() else number


def checked[T](value: object, schema: type[T]) -> T:
    try:
        return msgspec.convert(value, schema)
    except ValueError as error:
        # It may quote the value, which can be as long as the file.
        raise DamagedError(str(error)[:_LONGEST_CLAUSE]) from error


def render(document: object) -> bytes:
    try:
        return msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"
    except (ValueError, RecursionError) as error:
        raise DamagedError(f"it cannot be written as JSON ({error})") from error
