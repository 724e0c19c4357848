"""What the pad writes and says about the round on its form."""

from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.play.padentry import BID, TRICKS, Cell, Entry
from prophet_qt.play.padsession import PadSession
from prophet_qt.text import sheet_words, words
from prophet_qt.text.language import tr


def title(session: PadSession) -> str:
    if session.correcting:
        return tr("Correcting round {number}", number=session.round + 1)
    text = words.round_text(session.round + 1, len(session.pad.lineup.hand_sizes))
    return text + " · " + tr("Forehead round") if session.pad.lineup.rules.is_forehead(session.entry.cards) else text


def dealer(session: PadSession) -> str:
    return tr("{name} deals", name=session.pad.lineup.names[session.dealer])


def trump(session: PadSession) -> str:
    """Empty while it is unknown."""
    sitting, rules = session.entry.sitting, session.pad.lineup.rules
    if sitting.trump_noted:
        return words.trump_text(sitting.trump)
    if rules.turns_a_card(len(session.order), session.entry.cards):
        return ""
    return words.trump_text(rules.rotating_trump(session.round))


def sitting_out(session: PadSession) -> str:
    names = [session.pad.lineup.names[seat] for seat in sorted(session.entry.sitting.out)]
    return tr("Not in this round: {names}", names=words.listed(names)) if names else ""


def whereabouts(session: PadSession) -> str:
    parts = (title(session), words.cards_text(session.entry.cards), dealer(session), trump(session))
    return joined(*parts, sitting_out(session))


def cell(session: PadSession, at: Cell) -> str:
    name, number = session.pad.lineup.names[at.seat], session.entry.at(at)
    if number is None:
        return question(session, at)
    if at.column == BID:
        return tr("{name} bids {bid}.", name=name, bid=number)
    return tr("{name} took {tricks}.", name=name, tricks=words.tricks_text(number))


def question(session: PadSession, at: Cell) -> str:
    name = session.pad.lineup.names[at.seat]
    return (
        tr("What does {name} bid?", name=name)
        if at.column == BID
        else tr("How many tricks did {name} take?", name=name)
    )


def hook(session: PadSession) -> str:
    forbidden = session.forbidden_bid
    return "" if forbidden is None else tr("{bid} is not allowed.", bid=forbidden)


def prompt(session: PadSession) -> str:
    if session.entry.sitting.void:
        return tr("This round is skipped.")
    if session.first_digit:
        return tr("Press Enter for {digit}, or type a second digit.", digit=session.first_digit)
    return joined(question(session, session.cursor), hook(session))


def trouble(session: PadSession) -> str:
    message = session.problem or session.entry.miscount
    return words.say(message) if message else ""


def sum_of_bids(entry: Entry) -> str:
    total, cards = entry.sum(BID), entry.cards
    if total <= cards and not entry.is_full(BID):  # what they come to is open yet
        return tr("Bids: {total} of {cards}", total=total, cards=cards)
    if total == cards:
        return tr("Bids: {total} of {cards} (they add up)", total=total, cards=cards)
    if total > cards:
        return tr(
            "Bids: {total} of {cards} ({count} more than there are tricks)",
            total=total,
            cards=cards,
            count=total - cards,
        )
    return tr("Bids: {total} of {cards} ({count} unclaimed)", total=total, cards=cards, count=cards - total)


def sum_of_tricks(entry: Entry) -> str:
    return tr("Tricks: {total} of {cards}", total=entry.sum(TRICKS), cards=entry.cards)


def bids(session: PadSession) -> str:
    made = [cell(session, at) for at in session.cells if at.column == BID and session.entry.at(at) is not None]
    return joined(whereabouts(session), *made, sum_of_bids(session.entry))


def scores(sheet: Scoresheet) -> str:
    return joined(*(sheet_words.standing_in_full(sheet, each.seat) for each in sheet.standings()))


def news(before: PadSession, now: PadSession) -> str:
    """What has changed besides the chosen cell, which speaks for itself as it takes the focus."""
    parts = []
    if now.sheet.totals != before.sheet.totals:
        parts.append(scores(now.sheet))
    if whereabouts(now) != whereabouts(before) or before.at_standings:
        parts.append(whereabouts(now))
    if now.first_digit or now.entry.sitting.void:
        parts.append(prompt(now))
    return joined(trouble(now), tr("Press ! to count it as played.") if now.can_insist else "", *parts)


def joined(*parts: str) -> str:
    """As sentences."""
    said = [part for part in parts if part]
    return " ".join(part if part[-1] in ".?!" else part + "." for part in said)
