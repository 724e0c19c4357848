"""The first game: seven short deals that teach one idea at a time, to a child who can read.

A sentence uses no word of the game that has not been shown. That goes for the names of the suits too.
"""

from dataclasses import dataclass, field

from prophet_qt.engine.cards import Card, Move
from prophet_qt.engine.message import Message
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from prophet_qt.study.course import SEAT, read_moves

_card = Card.parse
_OPENER = 1  # so the learner sees both other cards before choosing
_BEFORE_BIDS = frozenset({"bids", "points", "status"})


@dataclass(frozen=True)
class Step:
    words: Message
    moves: str = ""  # made by themselves, before the words
    answer: str = ""  # the move that the learner is asked for
    clue: Message | None = None  # after any other move. Without one, the answer is lit from the start
    scores: bool = False  # the deal's points are added


@dataclass(frozen=True)
class Chapter:
    hands: tuple[str, str, str]  # the learner's, Sibylle's and Merlin's
    turned: str  # empty before trumps are taught
    steps: tuple[Step, ...]
    untaught: frozenset[str] = field(default=_BEFORE_BIDS)
    is_open: bool = True  # everybody's cards lie face up

    def dealt(self) -> Round:
        hands = [list(map(_card, hand.split())) for hand in self.hands]
        rules = Rules(hands=(len(hands[SEAT]),), trump="turned" if self.turned else (None,))
        state = Round.from_deal(rules, 0, _OPENER, hands, _card(self.turned) if self.turned else None)
        for _ in self.hands if "bids" in self.untaught else ():
            state = state.after(0)
        return state


CHAPTERS = (
    Chapter(
        ("H8 HT", "H7 HA", "H9 HK"),
        "",
        (
            Step(Message("Your cards are at the bottom. While you learn, you can see everybody's cards.")),
            Step(
                Message("Everybody puts one card in the middle. The highest one wins. Tap your card that can win!"),
                moves="H7 H9",
                answer="HT",
                clue=Message("The 8 is lower than the 9. Try your other card."),
            ),
            Step(Message("Well done! You win these three cards. That is called a trick.")),
            Step(Message("Whoever wins a trick plays first in the next one. Tap your last card."), answer="H8"),
            Step(
                Message("Pictures are higher than numbers, and the king is the highest picture."),
                moves="HA HK",
            ),
            Step(Message("But the ace, with an A, is the highest card of all. So Sibylle wins this trick.")),
        ),
        _BEFORE_BIDS | {"trump"},
    ),
    Chapter(
        ("S8 HA", "SQ C7", "S7 DK"),
        "",
        (
            Step(Message("New cards! Look at their signs. There are four signs, and they are called suits.")),
            Step(
                Message("Sibylle has played first. You must play the same suit as she did. Tap that card!"),
                moves="SQ S7",
                answer="S8",
                clue=Message("That card has another sign. Look for the same sign as in the middle."),
            ),
            Step(Message("Right! You must play the same suit, even if your card loses.")),
            Step(
                Message("Sibylle plays first again. This time you do not have her suit, so you may play any card."),
                moves="C7 DK",
                answer="HA",
            ),
            Step(Message("Only the suit of the first card can win. So the little 7 beats your ace!")),
        ),
        _BEFORE_BIDS | {"trump"},
    ),
    Chapter(
        ("H7 S8", "CA C8", "CK C9"),
        "H9",
        (
            Step(Message("From now on, one card is turned up at the side. Its suit is the strong suit, called trump.")),
            Step(
                Message(
                    "A trump has a star and beats every other suit. You do not have Sibylle's suit, so play your trump!"
                ),
                moves="CA CK",
                answer="H7",
                clue=Message("Look for your card with the star."),
            ),
            Step(Message("Hooray! Your little trump beats even the ace.")),
        ),
    ),
    Chapter(
        ("S8 D7", "HK H8", "SK C7"),
        "S9",
        (
            Step(
                Message(
                    "A new trump is turned up! "
                    "If you do not have the first suit but you have a trump, you must play it."
                )
            ),
            Step(
                Message("Merlin does not have Sibylle's suit, so he had to play his trump. Which card must you play?"),
                moves="HK SK",
                answer="S8",
                clue=Message("You do not have her suit either, but you have a trump. Look for the star."),
            ),
            Step(Message("Right! With two trumps in the middle, the higher one wins.")),
        ),
    ),
    Chapter(
        ("HA C7", "H9 CK", "H7 C9"),
        "H8",
        (
            Step(
                Message("Now the big idea! Before you play, you guess how many tricks you will win. That is your bid.")
            ),
            Step(
                Message(
                    "Your ace is the highest trump. Your 7 is small. How many tricks will you win? Tap the number."
                ),
                moves="1 1",
                answer="1",
                clue=Message("Your ace will win a trick, and your 7 will not."),
            ),
            Step(Message("You bid 1. Now win your trick!"), moves="H9 H7", answer="HA"),
            Step(Message("That is 1 trick, just as you said. Now you want no more. Play your 7."), answer="C7"),
            Step(Message("You bid 1 and you won 1. Your bid was right!"), moves="CK C9"),
            Step(Message("A right bid gives 10 points, and every trick gives 1 more. You get 11 points!"), scores=True),
            Step(Message("Merlin bid 1 too, but he won no trick. He gets no points.")),
        ),
        frozenset({"points", "status"}),
    ),
    Chapter(
        ("S7 SK", "SQ CA", "S9 C8"),
        "D8",
        (
            Step(Message("In a real game the others hide their cards, like this.")),
            Step(
                Message("You can get points with no trick at all. You have no trump, so try it: bid 0."),
                moves="1 0",
                answer="0",
            ),
            Step(
                Message("Careful! You do not want this trick. Which card will lose?"),
                moves="SQ S9",
                answer="S7",
                clue=Message("That card would win the trick, and you bid 0. Try the other one."),
            ),
            Step(
                Message("Good! Now your high card cannot win, because it has the wrong suit. Play it."),
                moves="CA C8",
                answer="SK",
            ),
            Step(Message("No trick, just as you said. You get 10 points!"), scores=True),
        ),
        frozenset({"status"}),
        is_open=False,
    ),
    Chapter(
        ("H9", "S9", "D8"),
        "H7",
        (
            Step(
                Message(
                    "A game starts and ends like this: one card each, on your forehead. You see all cards but your own!"
                )
            ),
            Step(
                Message("They can see your card, and they both bid 0. Do you think that you will win the trick?"),
                moves="0 0",
                answer="1",
                clue=Message("They both think that they will lose. So your card must be good! Try 1."),
            ),
            Step(Message("You had a trump! Your bid was right, and you get 11 points."), moves="S9 D8 H9", scores=True),
            Step(Message("Whoever has the most points at the end wins. That is you! Now you can play Prophet.")),
        ),
        frozenset({"status"}),
        is_open=False,
    ),
)


class Walk:
    """Where a learner stands in the first game."""

    def __init__(self) -> None:
        self.number, self._at = 1, 0  # of the chapter, and the place in it
        self.state = self.chapter.dealt()
        self.totals = (0,) * len(self.chapter.hands)
        self.untaught = self.chapter.untaught
        self._coming: list[Move] = []

    @property
    def chapter(self) -> Chapter:
        return CHAPTERS[self.number - 1]

    @property
    def step(self) -> Step:
        return self.chapter.steps[self._at]

    @property
    def is_moving(self) -> bool:
        """The step's own moves are not all made yet."""
        return bool(self._coming)

    @property
    def answer(self) -> Move | None:
        return None if self.is_moving else next(iter(read_moves(self.step.answer)), None)

    @property
    def is_over(self) -> bool:
        return self.step is CHAPTERS[-1].steps[-1]

    def move_on(self) -> None:
        """Make the step's next move."""
        self.state = self.state.after(self._coming.pop(0))
        self._score()

    def go_on(self) -> None:
        """To the next step, with the answer if this one asks for a move."""
        if (answer := self.answer) is not None:
            self.state = self.state.after(answer)
        self._at += 1
        if self._at == len(self.chapter.steps):
            self.number, self._at = self.number + 1, 0
            self.state, self.untaught = self.chapter.dealt(), self.chapter.untaught
        self._coming = list(read_moves(self.step.moves))
        self._score()

    def _score(self) -> None:
        if self.step.scores and not self._coming:
            board = self.state.board
            points = (board.rules.points(bid or 0, board.won(seat), board.cards) for seat, bid in enumerate(board.bids))
            self.totals = tuple(map(sum, zip(self.totals, points, strict=True)))
            self.untaught -= {"points"}
