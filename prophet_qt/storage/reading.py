"""Read JSON as editors leave it, within limits, and take checked values out of it."""

import json
import logging
import os
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from prophet_qt.engine.cards import Card
from prophet_qt.engine.message import Message, ProphetError, excerpt
from prophet_qt.storage.locks import patiently

LARGEST_FILE = 1 << 20
DEEPEST_NESTING = 20
_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)

logging.getLogger("bs4.dammit").disabled = True  # it would warn of what `parse` says in its error


class UnreadableError(ProphetError):
    """The system would not hand over the file, which may be in perfect order."""


class NewerVersionError(ProphetError):
    """The file was written by a later release."""


@contextmanager
def within(place: Message | str) -> Iterator[None]:
    """Say where an error happened: in which file, in which round."""
    try:
        yield
    except ProphetError as error:
        raise type(error)(Message("{place}: {cause}", place=place, cause=error.message)) from None


def is_there(path: Path) -> bool:
    """Also False where the system will not say, as for another user's stick."""
    return os.access(path, os.F_OK)


def read_bytes(path: Path) -> bytes:
    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)

    try:
        data = patiently(read)
    except FileNotFoundError:
        raise UnreadableError(Message("There is no such file.")) from None
    except OSError as error:
        raise UnreadableError(Message("The file cannot be read ({cause}).", cause=error.strerror)) from None
    if len(data) > LARGEST_FILE:
        raise ProphetError(Message("The file is larger than the limit of 1 MB."))
    return data


def parse(data: bytes) -> Any:
    from bs4 import UnicodeDammit  # slow to import, and the start does without it

    decoded = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "cp1252"])
    text = decoded.unicode_markup or ""
    if text and decoded.contains_replacement_characters:
        raise ProphetError(Message("It is not text in UTF-8 or UTF-16."))
    return parse_text(text.lstrip("\ufeff"))


def parse_text(text: str) -> Any:
    if not text.strip():
        raise ProphetError(Message("It is empty."))
    depth = 0
    for token in _BRACKETS.finditer(text):
        depth += {"[": 1, "{": 1, "]": -1, "}": -1}.get(token[0], 0)
        if depth > DEEPEST_NESTING:
            raise ProphetError(Message("It is nested more than {limit} levels deep.", limit=DEEPEST_NESTING))
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise ProphetError(
            Message(
                "It is not valid JSON: it breaks off or goes wrong at line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except ValueError:
        raise ProphetError(Message("It holds a number that is far too long.")) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if key.strip() in values:
            raise ProphetError(Message("The field {field} is given twice.", field=excerpt(key)))
        values[key.strip()] = value
    return values


def check_format(document: Any, name: str, version: int) -> dict[str, Any]:
    if isinstance(document, dict):
        document = in_any_case(document, ("format", "version"))
    if not isinstance(document, dict) or str(document.get("format")).strip().lower() != name:
        raise ProphetError(Message("It is not a file of the format {format}.", format=name))
    found = number(document.get("version"), "version")
    if found > version:
        raise NewerVersionError(
            Message("It comes from a newer Prophet (format version {version}). Please update.", version=found)
        )
    if found < 1:
        raise ProphetError(Message("There is no format version {version}.", version=found))
    return document


def wrong(value: Any, field: str, expected: Message) -> ProphetError:
    if value is None:
        return ProphetError(Message("The field “{field}” is missing or null.", field=field))
    return ProphetError(
        Message("“{field}” must be {expected}, not {value}.", field=field, expected=expected, value=excerpt(value))
    )


def number(value: Any, field: str) -> int:
    if isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,18}\s*", value):
        return int(value)
    if type(value) is not int:
        raise wrong(value, field, Message("a whole number"))
    return value


def number_in(value: Any, field: str, allowed: range) -> int:
    if (found := number(value, field)) not in allowed:
        raise wrong(value, field, Message("from {low} to {high}", low=allowed.start, high=allowed.stop - 1))
    return found


def text(value: Any, field: str) -> str:
    if not isinstance(value, str):
        raise wrong(value, field, Message("text"))
    return value.strip()


def moment(value: Any, field: str) -> str:
    """A date and time, in the one spelling that sorts."""
    try:
        return datetime.fromisoformat(text(value, field)).isoformat(timespec="seconds")
    except ValueError:
        raise wrong(value, field, Message("a date and time such as 2026-12-24T20:15:00")) from None


def flag(value: Any, field: str) -> bool:
    if isinstance(value, str) and (word := value.strip().lower()) in ("true", "false"):
        return word == "true"
    if not isinstance(value, bool):
        raise wrong(value, field, Message("true or false"))
    return value


def mapping(value: Any, field: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise wrong(value, field, Message("an object in curly brackets"))
    return value


def in_any_case(values: dict[str, Any], known: Collection[str]) -> dict[str, Any]:
    """An optional field with a stray capital would otherwise be passed over in silence."""
    return _without_repeats([(key.lower() if key.lower() in known else key, value) for key, value in values.items()])


def in_lower_case(values: dict[str, Any]) -> dict[str, Any]:
    return _without_repeats([(key.lower(), value) for key, value in values.items()])


def likely_spelling(key: str, known: Collection[str]) -> str | None:
    return next(iter(get_close_matches(key[:40].lower(), known, n=1, cutoff=0.75)), None)


def objects(value: Any, field: str) -> list[dict[str, Any]]:
    for number, entry in enumerate(items(value, field), start=1):
        if not isinstance(entry, dict):
            raise ProphetError(
                Message("Entry {number} of “{field}” must be an object in curly brackets.", number=number, field=field)
            )
    return items(value, field)


def items(value: Any, field: str, count: int | None = None) -> list[Any]:
    if not isinstance(value, list):
        raise wrong(value, field, Message("a list"))
    if count is not None and len(value) != count:
        raise ProphetError(
            Message(
                "“{field}” must have {count} entries, not {found}.",
                field=field,
                count=count,
                found=len(value),
            )
        )
    return value


def cards(value: Any, field: str, count: int | None = None) -> list[Card]:
    return [Card.parse(code) for code in items(value, field, count)]


def optional_card(value: Any) -> Card | None:
    return None if value is None else Card.parse(value)


def bids(value: Any, seats: int) -> tuple[int | None, ...]:
    return tuple(None if bid is None else number(bid, "bids") for bid in items(value, "bids", seats))
