"""House rules in words."""

from collections.abc import Sequence

from prophet_qt.engine.rules import ROMANIAN_SEATS, Rules
from prophet_qt.play import hand_plan
from prophet_qt.text import words
from prophet_qt.text.language import tr

Named = Sequence[tuple[str, Rules]]


def presets() -> Named:
    names = {
        "prophet": tr("Prophet"),
        "stiche_raten": tr("Stiche-Raten"),
        "oh_hell": tr("Oh Hell"),
        "romanian": tr("Romanian whist"),
    }
    return [(name, Rules.preset(key, players=4)) for key, name in names.items()]


def differences(wished: Rules, played: Rules, seats: int) -> list[str]:
    """Where the rules at this table must differ from those that were chosen."""
    said = []
    if hand_plan.is_romanian(wished):
        if seats in ROMANIAN_SEATS:
            return []
        said.append(tr("Romanian whist is made for 3 to 6 players."))
        wished = Rules.preset("romanian", (played.deck or 0) // 8)
    if wished.deck != played.deck:
        said.append(tr("Prophet deals from {deck} cards, since any pack is for the score pad only.", deck=played.deck))
    before, now = wished.hand_sizes(seats), played.hand_sizes(seats)
    if max(now) < max(before):
        said.append(
            tr(
                "With {players} players hands go up to {now}, not {before}.",
                players=seats,
                now=max(now),
                before=max(before),
            )
        )
    elif played.trump == "turned" and not played.turns_a_card(seats, max(now)):
        said.append(tr("Hands of {cards} use up the pack, so those rounds have no trump.", cards=max(now)))
    if len(now) != len(before):
        said.append(tr("That makes %n round(s), not {before}.", None, len(now), before=len(before)))
    return said


def scoring_examples(rules: Rules, seats: int) -> list[str]:
    cards, lines = rules.largest_hand(seats), []
    for bid, tricks in ((min(2, cards), min(2, cards)), (0, 0), (1, 3) if cards > 2 else (0, 1)):
        points = words.points_text(rules.points(bid, tricks, cards))
        lines.append(tr("Bid {bid}, took {tricks}: {points}", bid=bid, tricks=tricks, points=points))
    return lines
