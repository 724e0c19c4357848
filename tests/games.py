"""Games and positions for tests, all made by the real engine."""

import itertools
from dataclasses import replace
from pathlib import Path
from random import Random

from prophet_qt.engine.cards import Card
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.engine.round import Round
from prophet_qt.engine.rules import CHOICES, SEATS, Rules

FIXTURES = Path(__file__).parent / "fixtures"
SOLO = (Player("Anna"), Player("Sibylle", "casual"), Player("Merlin", "beginner"))
FAMILY = (Player("Anna"), Player("Ben"), Player("Merlin", "casual"))
AWKWARD = ("<b>Bob</b>", "R&D &&", 'Jo "the, ace"; O\'Neil', "Zoë 🎲", "שרה", "=1+1", "Müller {0} %1", "3/5")


def cards(text):
    return tuple(map(Card.parse, text.split()))


def dealt(hands, turned, dealer=0, **rules):
    return Round.from_deal(Rules(**rules), 0, dealer, [cards(hand) for hand in hands], turned and Card.parse(turned))


def after(state, *moves):
    for move in moves:
        state = state.after(Card.parse(move) if isinstance(move, str) else move)
    return state


def every_rules():
    """Each combination of the house rules but `max_cards`, with the packs taking turns."""
    keys, rng = [key for key in CHOICES if key not in ("max_cards", "deck")], Random(0)
    for values in itertools.product(*(CHOICES[key] for key in keys)):
        yield Rules(rng.choice(CHOICES["deck"]), **dict(zip(keys, values, strict=True)))


def random_table(rng, packs=(32, 52)):
    seats, choices = rng.choice(SEATS), CHOICES | {"deck": packs}
    return Rules(**{key: rng.choice(values) for key, values in choices.items()}).fitted(seats), seats


def random_round(rng, rules=None, seats=None):
    if rules is None:
        rules, seats = random_table(rng)
    size = rng.choice([rules.largest_hand(seats), rng.randint(1, rules.largest_hand(seats))])
    return Round.shuffled(rules, rng.randrange(5), rng.randrange(seats), seats, size, rng)


def states(state, rng):
    """The round after each of a run of random moves, from its start to its end."""
    yield state
    while not state.board.finished:
        yield (state := state.after(rng.choice(state.legal_moves())))


def decision(rng, **table):
    """A random position with more than one legal move."""
    while True:
        if free := [state for state in states(random_round(rng, **table), rng) if len(state.legal_moves()) > 1]:
            return rng.choice(free)


def played(players=SOLO, moves=None, seed=1, **rules):
    """A game after this many random moves, or finished."""
    game, rng = Game.start(Lineup(Rules(**rules), tuple(players)), seed), Random(seed)
    for _ in itertools.count() if moves is None else range(moves):
        if game.finished:
            break
        game = game.dealt() if game.round.board.finished else game
        game = game.after(rng.choice(game.round.legal_moves()))
    return game


def with_other_secrets(state, seat, rng):
    """The same round with the cards that `seat` cannot see, the undealt ones included, in other places."""
    hidden = list(state.view(seat).unseen())
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    return replace(state, dealt=tuple(tuple(swap.get(card, card) for card in hand) for hand in state.dealt))


def game_at(hands, turned, *moves, dealer=0, players=SOLO, **rules):
    """A game that begins with this round, after these moves."""
    state = after(dealt(hands, turned, dealer, schedule="down", max_cards=len(hands[0].split()), **rules), *moves)
    return Game(Lineup(state.board.rules, players, dealer), 1, (state,))
