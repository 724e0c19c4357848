"""What a printed scoresheet says above and below its table."""

from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.text import scorings, sheet_words, words
from prophet_qt.text.language import tr


def headline(sheet: Scoresheet) -> str:
    """Empty before the first round is over."""
    if not sheet.finished_lines:
        return ""
    if not all(line.scores or sheet.sitting(line).void for line in sheet.lines):
        number = sheet.finished_lines[-1].number
        return tr("Standings after round {number} of {rounds}", number=number, rounds=len(sheet.lines))
    winners = [sheet.lineup.names[each.seat] for each in sheet.standings() if each.place == 1]
    if len(winners) > 1:
        return tr("A tie between {names}", names=words.listed(winners))
    return tr("Winner: {name}", name=winners[0])


def rules_text(rules: Rules) -> str:
    parts = [tr("any pack") if rules.deck is None else tr("pack of {deck}", deck=rules.deck), _trumps(rules)]
    parts.append(tr("the dealer bids first") if rules.opener == "dealer" else tr("left of the dealer bids first"))
    parts.append(tr("trumping is compulsory") if rules.must_trump else tr("trumping is optional"))
    if rules.hook and rules.hook_from > 1:
        parts.append(tr("from {cards} cards up the bids must not add up", cards=rules.hook_from))
    elif rules.hook:
        parts.append(tr("the bids must not add up"))
    if rules.forehead:
        parts.append(tr("one-card rounds are forehead rounds"))
    return tr("Rules: {rules}.", rules="; ".join(parts))


def _trumps(rules: Rules) -> str:
    if rules.trump == "turned":
        return tr("a card is turned for trump")
    cycle = len(rules.trump) if isinstance(rules.trump, tuple) else 5
    suits = (rules.rotating_trump(index) for index in range(cycle))
    return tr(
        "trumps in turn: {suits}", suits=", ".join(words.suit_name(suit) if suit else tr("none") for suit in suits)
    )


def scoring_text(rules: Rules) -> str:
    return tr("{formula}. A ring marks an exact bid.", formula=". ".join(scorings.lines(rules.scoring)))


def footnotes(sheet: Scoresheet) -> str:
    """As one paragraph, which takes less of the page."""
    notes = []
    for line in sheet.lines:
        if marked := sheet_words.irregularity(sheet, line):
            notes.append("!\u00a0" + tr("Round {number}: {remark}.", number=line.number, remark=marked))
        for seat, name in enumerate(sheet.lineup.names):
            if change := sheet_words.adjustment_text(sheet, line, seat):
                notes.append(
                    "*\u00a0" + tr("Round {number}, {name}: {change}.", number=line.number, name=name, change=change)
                )
    if sheet.ended:
        rounds = len(sheet.lineup.hand_sizes)
        notes.append(tr("The game was ended after round {number} of {rounds}.", number=len(sheet.lines), rounds=rounds))
    return "   ".join(notes)
