"""What the help says. The rules are those in force."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prophet_qt.engine.cards import Card, Suit, pack
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.rules import Rules
from prophet_qt.text import rule_words, scorings, words
from prophet_qt.text.language import tr

Cards = Sequence[tuple[Card | None, str]]  # with captions; None is a back


class Section(NamedTuple):
    heading: str
    text: str
    cards: Cards = ()


def the_game(lineup: Lineup) -> Iterator[Section]:
    rules, card = lineup.rules, Card.parse
    aim = tr(
        "Each round, you predict how many tricks you will take. What counts is being exactly right, so poor cards "
        "can score as well as good ones. The highest total at the end wins; a tie is shared."
    )
    yield Section(tr("The aim"), aim)
    if rules.deck:
        ranking = tr("The pack has {deck} cards in four suits. Here is one suit, from low to high.", deck=rules.deck)
        yield Section(tr("The cards"), ranking, [(each, "") for each in pack(rules.deck) if each.suit == Suit.HEARTS])
    yield Section(tr("The deal"), " ".join(_dealing(lineup)))
    yield Section(tr("Bidding"), " ".join(_bidding(rules)))
    trick = [
        (card("H9"), tr("Trump")),
        (card("DK"), tr("Led")),
        (card("DA"), tr("Follows suit")),
        (card("H7"), tr("Trumps and wins")),
    ]
    yield Section(tr("Playing"), " ".join(_playing(rules)), trick)
    if rules.forehead and 1 in lineup.hand_sizes:
        forehead = tr(
            "With only one card each, you hold yours to your forehead unseen. You see everybody's card but your own, "
            "so listen to their bids: they can see it."
        )
        heads = [(card("C9"), tr("Another player")), (None, tr("You")), (card("HA"), tr("Another player"))]
        yield Section(tr("Forehead round"), forehead, heads)
    scoring = [*scorings.lines(rules.scoring), "", *rule_words.scoring_examples(rules, lineup.seats)]
    yield Section(tr("Scoring"), "\n".join(scoring))


def _dealing(lineup: Lineup) -> Iterator[str]:
    rules, sizes = lineup.rules, lineup.hand_sizes
    yield tr(
        "The deal moves clockwise. Cards for each player, round by round: {sizes}.", sizes=", ".join(map(str, sizes))
    )
    if rules.trump == "turned":
        yield tr("The next card is turned up, and its suit is trump.")
        if not rules.turns_a_card(lineup.seats - len(lineup.away), max(sizes)):
            yield tr("When the whole pack is dealt, there is no trump.")
    else:
        trumps = rules.trump if isinstance(rules.trump, tuple) else (*Suit, None)
        names = (words.suit_name(suit) if suit else tr("no trump") for suit in trumps)
        yield tr("Trump goes by a list, which starts again when it is used up: {suits}.", suits=", ".join(names))


def _bidding(rules: Rules) -> Iterator[str]:
    if rules.opener == "dealer":
        yield tr("The dealer bids first and leads the first trick.")
    else:
        yield tr("The player left of the dealer bids first and leads the first trick.")
    yield tr("Going clockwise, everybody says how many tricks they will take: none, some or all of them.")
    if not rules.hook:
        yield tr("Every bid is allowed, even if the bids then add up to the number of tricks.")
        return
    yield tr("The last bidder may not make the bids add up to the number of tricks.")
    if rules.hook_from > 1:
        yield tr("That holds only in rounds with {cards} cards or more.", cards=rules.hook_from)


def _playing(rules: Rules) -> Iterator[str]:
    yield tr("Everybody plays one card; together they make a trick. You must play the suit that was led if you can.")
    if rules.must_trump:
        yield tr("If you cannot, you must play a trump if you have one. Otherwise play any card.")
    else:
        yield tr("If you cannot, play any card, a trump or another.")
    yield tr(
        "Nobody has to beat a card. The highest trump takes the trick, or else the highest card of the suit "
        "led. Whoever takes it leads next."
    )


def playing_together() -> Iterator[Section]:
    yield Section(
        tr("At one screen"),
        tr(
            "Between turns everybody can watch the table, with no hand in view. When it names you, the others look "
            "away. Leave keys and mouse alone for a second, then press the button to see your cards. They disappear "
            "as soon as you have moved."
        ),
    )
    yield Section(
        tr("On phones"),
        tr(
            "The computer is the table in the middle. Choose “Play on phones”, scan the code and say who you are. "
            "The first phone is the host's: it sets the game up, starts it and lets late guests in. The phones must "
            "be in the same Wi-Fi as the computer; they need no app and no internet. Whoever has no phone plays at "
            "the screen."
        ),
    )
    yield Section(
        tr("When somebody comes or goes"),
        tr(
            "With “Change the table” somebody joins, sits out or leaves from the next round. A computer can take over "
            "a seat at once and give it back later. There you can also correct a name, shorten or extend the game, "
            "or end it now with a winner."
        ),
    )


def keeping_score() -> Iterator[Section]:
    yield Section(
        tr("A round"),
        tr(
            "You play with real cards, and Prophet does the sums. It names the dealer and asks for each bid in turn, "
            "then for the tricks, until all are taken. Type the numbers or click them. To fill the cells in "
            "another order, choose any of them first. Everything is saved as you write it."
        ),
    )
    yield Section(
        tr("Putting things right"),
        tr(
            "“Undo” takes back the last entry. To correct an earlier round, choose it on the scoresheet. Above the "
            "cells you can change a round's dealer and its number of cards, and note the trump. Under “More” you can "
            "add or take off points, deal the round again or skip it. If the score pad objects to what "
            "really happened, choose “Count it as played”."
        ),
    )
    yield Section(
        tr("Other tables, other games"),
        tr(
            "The score pad seats up to 12, and “Change the table” lets people come and go. For a double pack, or "
            "another game in which tricks are predicted, choose “Any pack” under the house rules, and set the hands "
            "and the scoring there."
        ),
    )
