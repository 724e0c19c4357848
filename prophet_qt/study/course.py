"""The course: positions in which one move is right, each with the idea behind it.

The texts name cards only through their values, so that they follow the suits in use.
"""

from dataclasses import dataclass

from prophet_qt.engine.cards import Card, Move, Suit
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.message import Message
from prophet_qt.engine.players import Player, name_key
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import Rules
from prophet_qt.study.moves import read_move

SEAT = 0
_OPPONENTS = (Player("Sibylle", "strong", avatar=1), Player("Merlin", "strong", avatar=2))
_card = Card.parse


@dataclass(frozen=True)
class Lesson:
    title: Message
    task: Message
    clue: Message  # after a wrong move
    reason: Message
    hands: tuple[str, str, str]  # the learner's, Sibylle's and Merlin's
    turned: str
    dealer: int
    moves: str  # made so far: the bids, then the cards
    answers: str  # the right moves

    @property
    def right(self) -> tuple[Move, ...]:
        return read_moves(self.answers)

    @property
    def key(self) -> str:
        """In a person's progress."""
        return f"lesson {LESSONS.index(self) + 1}"

    def game(self, learner: Player) -> Game:
        hands = [list(map(_card, hand.split())) for hand in self.hands]
        rules = Rules(hands=(len(hands[SEAT]),))
        state = Round.from_deal(rules, 0, self.dealer, hands, _card(self.turned))
        for move in read_moves(self.moves):
            state = state.after(move)
        return Game(Lineup(rules, players(learner), self.dealer), 0, (state,))


def players(learner: Player) -> tuple[Player, ...]:
    is_taken = name_key(learner.name) in {name_key(each.name) for each in _OPPONENTS}
    return (Player(f"{learner.name} II" if is_taken else learner.name, avatar=learner.avatar), *_OPPONENTS)


def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(read_move(word, "moves") for word in text.split())


LESSONS = (
    Lesson(
        Message("Follow suit"),
        Message(
            "You have bid 1 trick. Sibylle has led {suit}, and whoever holds that suit must play it. Take your trick.",
            suit=Suit.SPADES,
        ),
        Message("The highest card of the suit led wins. Yours has to beat {card}.", card=_card("SK")),
        Message(
            "{card} follows suit and beats both cards. Your other cards are low, so it should stay your only trick.",
            card=_card("SA"),
        ),
        hands=("SA S7 D7", "SK HA CA", "S9 HK DA"),
        turned="H7",
        dealer=1,
        moves="2 1 1 SK S9",
        answers="SA",
    ),
    Lesson(
        Message("Trump when you cannot follow"),
        Message(
            "You have no {led}, so you must play a trump: {trump}. You have bid 2, and need both tricks.",
            led=Suit.CLUBS,
            trump=Suit.HEARTS,
        ),
        Message("Any trump wins this trick. Which one do you need for the next?"),
        Message(
            "The smallest trump beats even {ace}. That saves {card}, which nothing can beat.",
            ace=_card("CA"),
            card=_card("HA"),
        ),
        hands=("HA H8", "CA HQ", "C9 SK"),
        turned="H7",
        dealer=1,
        moves="2 0 2 CA C9",
        answers="H8",
    ),
    Lesson(
        Message("Count your tricks"),
        Message("An exact bid earns 10 points, and a trick only 1. Count the cards that will win, and bid that many."),
        Message("Which of your cards can nobody beat? And which will hardly ever win?"),
        Message("The two highest trumps are sure tricks, and two sevens hardly ever win. That makes 2."),
        hands=("SA SK D7 C7", "DA DT HK S8", "CA CQ H9 D9"),
        turned="S9",
        dealer=1,
        moves="1 1",
        answers="2",
    ),
    Lesson(
        Message("Shed a high card"),
        Message("You have bid 0, so any trick would spoil it. Which card do you want to be rid of?"),
        Message("Both cards lose this trick. Which one might win a later trick?"),
        Message(
            "Under {ace} you can drop {card} safely. Play the highest card that still loses, and keep the low one.",
            ace=_card("DA"),
            card=_card("DK"),
        ),
        hands=("DK D7", "DA DT", "D9 C9"),
        turned="H7",
        dealer=1,
        moves="1 0 0 DA D9",
        answers="DK",
    ),
    Lesson(
        Message("Throw off the danger"),
        Message("You have bid 0. You have no {led} and no trump, so you may play any card.", led=Suit.CLUBS),
        Message("A card of another suit cannot win this trick. Which card would win if its suit were led?"),
        Message(
            "{card} cannot win now, but it would as soon as somebody led its suit. This is the moment to part with it.",
            card=_card("SA"),
        ),
        hands=("SA S7", "CA S8", "C8 S9"),
        turned="H7",
        dealer=1,
        moves="1 0 0 CA C8",
        answers="SA",
    ),
    Lesson(
        Message("Draw trumps"),
        Message("You have bid 3 and need every trick. Somebody may be waiting to trump your ace."),
        Message("Whoever cannot follow suit must trump. Take their trumps away first."),
        Message(
            "The others must follow to your high trumps. Once theirs are gone, nobody can trump {card}.",
            card=_card("CA"),
        ),
        hands=("HA HK CA", "H9 S8 D9", "HT C9 DJ"),
        turned="H7",
        dealer=0,
        moves="3 1 0",
        answers="HA HK",
    ),
    Lesson(
        Message("Keep an exit"),
        Message("You need exactly one more trick, and you will take this one with either card. Then you must lead."),
        Message("Think of the card that you will have left. Should it win or lose?"),
        Message(
            "Win with {high}, and keep {low} as your exit: a card that is low enough to hand the lead back.",
            high=_card("SA"),
            low=_card("S9"),
        ),
        hands=("SA S9 D7", "S8 SQ DA", "S7 CK D9"),
        turned="H7",
        dealer=1,
        moves="1 0 1 DA D9 D7 S8 S7",
        answers="SA",
    ),
    Lesson(
        Message("Use what they lack"),
        Message(
            "You need one more trick. When you led {suit}, nobody followed and nobody trumped.",
            suit=Suit.CLUBS,
        ),
        Message("They would have had to follow or to trump. So what do you know about their hands?"),
        Message(
            "They have neither that suit nor a trump, so even {card} wins. Play it now: you may never lead again.",
            card=_card("C7"),
        ),
        hands=("CA C7 S7", "S9 SQ DT", "SK ST D8"),
        turned="H7",
        dealer=0,
        moves="2 0 1 CA DT D8",
        answers="C7",
    ),
    Lesson(
        Message("Spoil a bid"),
        Message("Your own bid is lost. Merlin has bid 0 and has no trick yet. Can you still hurt him?"),
        Message("A trick is worth 1 point to you. What does it cost Merlin?"),
        Message(
            "Stay under {card}. You give up 1 point, and Merlin takes a trick that costs him his 10.", card=_card("HK")
        ),
        hands=("HA HQ C7", "H8 CA S9", "HK C9 S8"),
        turned="H7",
        dealer=1,
        moves="2 0 3 CA C9 C7 H8 HK",
        answers="HQ",
    ),
    Lesson(
        Message("Read the foreheads"),
        Message(
            "You see their cards, and they see yours. Sibylle leads, and yet she has bid 0. What does that tell you?"
        ),
        Message("She has seen your card. What must it be, for her to expect no trick?"),
        Message(
            "Whoever leads mostly expects the trick, unless they see a trump. "
            "Merlin's card is none, so Sibylle probably sees one on you."
        ),
        hands=("H9", "S9", "D8"),
        turned="H7",
        dealer=1,
        moves="0 0",
        answers="1",
    ),
)
