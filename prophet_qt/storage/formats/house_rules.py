"""House rules as JSON: the same in a game, in the settings and in the book."""

from typing import Any

from prophet_qt.engine.rules import RULE_KEYS, Rules
from prophet_qt.storage import reading


def read_rules(value: Any) -> Rules:
    return Rules.from_mapping(reading.in_any_case(reading.mapping(value, "rules"), RULE_KEYS))
