"""The table never scrolls, and larger text means larger ranks. With PROPHET_SCREENSHOTS set, pictures go there."""

from contextlib import closing

from prophet_qt.engine.players import Player
from prophet_qt.phones.screens import GoingOn
from prophet_qt.play.snapshot import Step
from tests.browsers.equipment import keep_picture
from tests.games import played
from tests.phones.showcase import Showcase, snapshot

NAMES = ("Anna", "Großtante Wilhelmine", "<img src=x>", "Großtante Walburga", "שרה", "Alexander", "Alexandra")
EIGHT = (*map(Player, NAMES[:2]), Player("Merlin", "casual"), *map(Player, NAMES[2:]))
TEXT_SIZES = (100, 150, 200)


def on_turn(seats, moves, cards, **rules):
    game = played(EIGHT[:seats], moves, deck=52, hands=(cards, 1), **rules)
    turn = game.round.board.turn
    return snapshot(game, turn, step=Step.BID if game.round.board.bidding else Step.PLAY), None


def waiting(seats, moves, cards, step, seat=0):
    game = played(EIGHT[:seats], moves, deck=52, hands=(cards, 1))
    going_on = GoingOn(False, [0, 1]) if step in (Step.LOOK, Step.ROUND_OVER) else None
    return snapshot(game, seat, step=step), going_on


def positions():
    yield "bid-8", on_turn(8, 7, 6, hook=True)
    yield "play-8", on_turn(8, 15, 6)
    yield "bid-13-cards", on_turn(4, 2, 13)
    yield "play-13-cards", on_turn(4, 7, 13)
    yield "play-3", on_turn(3, 5, 5)
    yield "play-5", on_turn(5, 9, 10)
    yield "summary-8", waiting(8, 24, 2, Step.ROUND_OVER)
    yield "onlooker", waiting(6, 9, 3, Step.PLAY, seat=None)
    for seats in (2, 3, 5, 8):
        yield f"forehead-{seats}", on_turn(seats, seats - 1, 1)
    yield "forehead-down-4", waiting(4, 6, 1, Step.FORCED, seat=3)
    yield "forehead-over-6", waiting(6, 12, 1, Step.ROUND_OVER)


def test_everything_is_in_view_at_every_text_size(handset):
    check_layout(handset, [(320, 568), (568, 320)])


def check_layout(handset, shapes):
    flaws = []
    with closing(Showcase()) as showcase:
        phone = handset(showcase.keys.link, locale="de")
        for width, height in shapes:
            phone.page.set_viewport_size({"width": width, "height": height})
            for name, (shown, going_on) in positions():
                showcase.show(shown, name, going_on)
                phone.shows(f'[data-question="{name}"]')
                sizes = []
                for text_size in TEXT_SIZES:
                    found = phone.page.evaluate(f"probe.setTextSize({text_size}), probe.layout()")
                    flaws += [f"{name} {width}×{height} {text_size}%: {flaw}" for flaw in found["flaws"]]
                    sizes.append(found["sizes"])
                    keep_picture(f"{width}x{height}-{text_size}-{name}", phone.page.screenshot)
                flaws += [f"{name} {width}×{height}: {flaw} {sizes}" for flaw in too_small(*sizes)]
            for table, sizes in phone.page.evaluate(f"probe.ranks({width - 16}, {height - 14})").items():
                flaws += [f"{table} {width}×{height}: {flaw} {sizes}" for flaw in too_small(*sizes)]
    assert not flaws, "\n".join(flaws)


def too_small(usual, *larger):
    if min(usual.values()) < 13:
        yield "too small"
    if any(each[part] < usual[part] for each in larger for part in usual):
        yield "larger text has made something smaller"
    if any(each["hand"] < 1.25 * usual["hand"] and usual["hand"] < 24 for each in larger):
        yield "the ranks in the hand have not grown"
