"""The ladder's twelve short games. `lab.ladder` measures how steep it is."""

from dataclasses import dataclass, replace

from prophet_qt.bots.cast import BY_NAME, Character
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message
from prophet_qt.engine.players import Player
from prophet_qt.engine.rules import Rules
from prophet_qt.engine.scoring import Scoring

SEAT = 0
_HILL = (2, 3, 4, 5, 4, 3, 2)
_MOUNTAIN = (3, 4, 5, 6, 7, 6, 5)


@dataclass(frozen=True)
class Rung:
    key: str  # people's progress is kept under it
    title: Message
    twist: Message  # what is different, and what that teaches
    rivals: str
    rules: Rules
    exact_bids: tuple[int, int] = (4, 6)  # that the second and the third star ask for
    head_start: int = 0  # the person's points

    @property
    def number(self) -> int:
        return RUNGS.index(self) + 1

    @property
    def heading(self) -> Message:
        return Message("Rung {number}: {title}", number=self.number, title=self.title)

    @property
    def company(self) -> list[Character]:
        return [BY_NAME[name] for name in self.rivals.split()]

    def deal(self, person: Player, seed: int) -> Game:
        players = (person, *(character.facing(person.name) for character in self.company))
        game = Game.start(Lineup(self.rules, players, seed % len(players)), seed)
        start = (self.head_start, *[0] * len(self.company)) if self.head_start else ()
        return replace(game, rounds=(replace(game.round, adjust=start),))


RUNGS = (
    Rung(
        "first",
        Message("Just the two of you"),
        Message("Count your trumps: with two players, even the small ones win."),
        "Delphi",
        Rules(hands=_HILL),
        exact_bids=(4, 5),
        head_start=10,
    ),
    Rung(
        "foreheads",
        Message("Only foreheads"),
        Message("You see every card but your own. Listen to the others' bids: they can see it."),
        "Manto Delphi",
        Rules(hands=(1,) * 9),
        exact_bids=(8, 9),
        head_start=10,
    ),
    Rung(
        "three",
        Message("Three at the table"),
        Message("The usual rules, from forehead to forehead. With one more rival, a king is worth less."),
        "Delphi Manto",
        Rules(hands=(1, 3, 5, 7, 5, 3, 1)),
        exact_bids=(5, 6),
        head_start=5,
    ),
    Rung(
        "hook",
        Message("Somebody must miss"),
        Message("The hook: the bids may not add up to the tricks. See whether there is a trick too many or too few."),
        "Delphi Merlin",
        Rules(hands=_MOUNTAIN, hook=True),
    ),
    Rung(
        "penalty",
        Message("A miss costs"),
        Message("A missed bid loses a point for each trick that it is off. When yours is lost, stay close to it."),
        "Merlin Sibylle",
        Rules(hands=_MOUNTAIN, scoring="penalty"),
    ),
    Rung(
        "five",
        Message("A full house"),
        Message("Five players share the tricks. Bid less, for even an ace gets trumped."),
        "Delphi Sibylle Manto Merlin",
        Rules(hands=_HILL),
        exact_bids=(6, 7),
    ),
    Rung(
        "no trump",
        Message("No trump"),
        Message("Nobody can trump. Once the others run out of a suit, even its seven wins, if you have the lead."),
        "Manto Sibylle",
        Rules(hands=_MOUNTAIN, trump=(None,)),
        exact_bids=(4, 5),
    ),
    Rung(
        "zero",
        Message("Nothing is worth a lot"),
        Message("A bid of 0 that holds scores 20. Be rid of your high cards while somebody else is winning."),
        "Sibylle Mimir",
        Rules(hands=_HILL, scoring=Scoring(bonus=10, per_trick=1, miss_per_trick=1, zero_bonus=20)),
        head_start=15,
    ),
    Rung(
        "free",
        Message("Trump if you like"),
        Message("Nobody has to trump. You can save a trump for the trick that you need, and so can Kalchas."),
        "Merlin Kalchas",
        Rules(hands=_MOUNTAIN, must_trump=False),
    ),
    Rung(
        "large pack",
        Message("The large pack"),
        Message("52 cards, and most of them stay in the pile. A queen is often the highest card in play."),
        "Mimir Kalchas",
        Rules(deck=52, hands=(1, 2, 3, 4, 3, 2, 1)),
        exact_bids=(5, 6),
        head_start=5,
    ),
    Rung(
        "oracle",
        Message("She knows you"),
        Message("Pythia learns your habits from every round. Do not always play the same way."),
        "Sibylle Pythia",
        Rules(hands=(3, 4, 5, 6, 7, 8, 9)),
    ),
    Rung(
        "last",
        Message("The prophets"),
        Message("The usual rules, and the two best players. Keep a low card for the trick that Kassandra hands you."),
        "Pythia Kassandra",
        Rules(hands=(1, 2, 4, 6, 4, 2, 1)),
        exact_bids=(5, 6),
    ),
)
