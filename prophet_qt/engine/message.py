"""Sentences that lower layers hand up, kept apart from their values so that the window can translate them."""

import json


class Message:
    """An English template and its values: numbers, names, cards, suits or further messages."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def filled(self, **values: object) -> "Message":
        """For a template that is written down before its values are known."""
        return type(self)(self.template, **self.values, **values)

    def __str__(self) -> str:
        return self.template.format(**self.values)


class ProphetError(Exception):
    """Something that a user can read and act on."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class IllegalMoveError(ProphetError):
    """A bid or card that the rules forbid."""


def excerpt(value: object) -> str:
    """A value from outside, short and printable enough to quote in a message."""
    text = json.dumps(value) if value is None or isinstance(value, bool) else repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
