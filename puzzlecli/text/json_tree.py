"""Parses untrusted JSON to a bounded depth, and reads its values leniently."""

from __future__ import annotations

import json
import re
from typing import Any

from puzzlecli import limits
from puzzlecli.errors import InputError


def parse_json(text: str, name: str) -> Any:
    too_deep = InputError(f"its JSON is nested too deeply: the limit is {limits.NESTING} levels", name)
    try:
        data = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and error.doc[error.pos] == "{":
            raise InputError(
                "a second JSON record; give one at a time, as `head -1` does", name, error.lineno
            ) from None
        raise InputError(f"damaged or truncated JSON: {error.msg}", name, error.lineno, error.colno) from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise InputError("its JSON has an enormous number", name) from None
    if is_nested_past((sequence(data) or [data])[0] if len(sequence(data)) < 2 else data, limits.NESTING):
        raise too_deep
    return data


def parse_object(text: str, name: str) -> dict[str, Any]:
    """Returns the one object in the text, which may be wrapped in a list."""
    data = parse_json(text, name)
    if len(sequence(data)) > 1:
        raise InputError(f"is a list of {len(data):,} JSON records; give one at a time", name)
    return mapping((sequence(data) or [data])[0])


def scalar(value: object) -> str:
    """Returns a number or a string as text, and anything else as empty text."""
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return str(value) if isinstance(value, str | int) else ""


def mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def sequence(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def whole_number(data: dict[str, Any], field: str, key: str, name: str) -> int:
    number = scalar(mapping(data.get(field)).get(key))
    if not re.fullmatch("[0-9]{1,18}", number):
        raise InputError(f'"{field}" needs a whole number for "{key}"', name)
    return int(number)


def is_nested_past(value: Any, levels: int) -> bool:
    containers = [value] if isinstance(value, list | dict) else []
    for _ in range(levels):
        if not containers:
            break
        items = (item for each in containers for item in (each.values() if isinstance(each, dict) else each))
        containers = [item for item in items if type(item) is not int and isinstance(item, list | dict)]
    return bool(containers)
