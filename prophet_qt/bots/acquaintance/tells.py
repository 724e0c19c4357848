"""The habit that stands out most in somebody's play, from the same evidence by which the expert reads them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from prophet_qt.bots.acquaintance.evidence import Choice
from prophet_qt.bots.acquaintance.traits import CARD_TRAIT_NAMES, Turn, Want
from prophet_qt.bots.network.policy import Head
from prophet_qt.bots.simulation.bits import Bools, Floats
from prophet_qt.bots.simulation.choices import chances
from prophet_qt.engine.message import Message

_FEWEST_CHANCES = 10
_CLEAR = 3.5  # standard deviations. A dozen habits are looked for, so two would often be chance
_LEAST_EXCESS = 0.25  # as a share of the chances


@dataclass(frozen=True)
class Tell:
    habit: Message
    times: int
    chances: int  # to do so, or not
    usual: int  # how many of them a strong player would have taken


@dataclass(frozen=True)
class _CardHabit:
    want: Want
    leads: bool
    trait: str
    has_it: bool
    words: Message


_BIDS_HIGH, _BIDS_LOW = Message("You bid more than your cards hold."), Message("You bid less than your cards hold.")
_CARD_HABITS = (
    _CardHabit(Want.MORE, True, "unbeaten", True, Message("When you need tricks, you lead your top cards at once.")),
    _CardHabit(Want.MORE, True, "trump", True, Message("When you need tricks, you lead a trump.")),
    _CardHabit(Want.MORE, True, "weakest winner", True, Message("When you need tricks, you lead your lowest card.")),
    _CardHabit(Want.MORE, False, "wins", True, Message("While you need tricks, you grab every one that you can.")),
    _CardHabit(Want.MORE, False, "wins", False, Message("You let tricks go that you need and could take.")),
    _CardHabit(Want.MORE, False, "strongest winner", True, Message("You go for a trick with your highest card.")),
    _CardHabit(
        Want.MORE, False, "weakest loser", True, Message("You throw away the low cards that you need later to duck.")
    ),
    _CardHabit(Want.NO_MORE, True, "weakest winner", True, Message("With your bid met, you lead your lowest card.")),
    _CardHabit(Want.NO_MORE, False, "weakest loser", True, Message("You duck with a low card and keep the high ones.")),
    _CardHabit(Want.NO_MORE, False, "wins", True, Message("With your bid met, you take tricks that you could duck.")),
)


def tell(choices: Sequence[Choice]) -> Tell | None:
    """None if nothing sets these choices clearly apart from a strong player's."""
    found = []
    for habit, cases in _habits(choices):
        cases = [(choice, shows) for choice, shows in cases if shows.any() and not shows.all()]
        usual = np.array([_strong_play(choice)[shows].sum() for choice, shows in cases])
        times = sum(int(shows[choice.made]) for choice, shows in cases)
        excess = times - usual.sum()
        if len(cases) >= _FEWEST_CHANCES and excess >= _LEAST_EXCESS * len(cases):
            clarity = excess / np.sqrt((usual * (1 - usual)).sum() + 1)
            found.append((clarity, Tell(habit, times, len(cases), round(usual.sum()))))
    clarity, clearest = max(found, key=lambda each: each[0], default=(0, None))
    return clearest if clarity >= _CLEAR else None


def _habits(choices: Sequence[Choice]) -> Iterator[tuple[Message, list[tuple[Choice, Bools]]]]:
    """Each with the choices that it concerns, and the moves in those that would show it."""
    bids = [(each, np.arange(len(each.traits)), _strong_play(each).argmax()) for each in choices if each.is_bid]
    yield _BIDS_HIGH, [(choice, places > best) for choice, places, best in bids]
    yield _BIDS_LOW, [(choice, places < best) for choice, places, best in bids]
    for habit in _CARD_HABITS:
        turns = (Turn.LEADS,) if habit.leads else (Turn.FOLLOWS, Turn.LAST)
        fitting = [each for each in choices if each.situation in {habit.want * len(Turn) + turn for turn in turns}]
        trait, wins = CARD_TRAIT_NAMES.index(habit.trait), CARD_TRAIT_NAMES.index("wins")
        if habit.trait.endswith(("winner", "loser")):  # an only winner would pass for the strongest
            fitting = [each for each in fitting if np.ptp(each.traits[:, wins]) == 0]
        yield habit.words, [(each, each.traits[:, trait] == habit.has_it) for each in fitting]


def _strong_play(choice: Choice) -> Floats:
    return chances(choice.instincts[Head.SKILLED])
