"""Starting games."""

from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom

from prophet_qt.bots.cast import CAST, Character
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import LEVELS, Player, name_key
from prophet_qt.engine.rules import Rules
from prophet_qt.play import hand_plan
from prophet_qt.storage import gamefile
from prophet_qt.storage.book import Book, company, people
from prophet_qt.storage.gamefile import SavedGame
from prophet_qt.storage.settings import Settings

_FIRST_LEVEL = "casual"


def computer(character: Character) -> Player:
    return Player(character.name, character.level, character.style, character.avatar)


def next_computer(players: Sequence[Player]) -> Player:
    """Of the cast who are not at the table, the one whose level is nearest to that of the last computer."""
    levels = [_FIRST_LEVEL, *(player.level for player in players if player.level)]
    taken = {name_key(player.name) for player in players}
    free = [each for each in CAST if name_key(each.name) not in taken] or CAST
    return computer(min(free, key=lambda each: abs(LEVELS.index(each.level) - LEVELS.index(levels[-1]))))


def first_players(name: str) -> tuple[Player, ...]:
    players = [Player(name)]
    for _ in range(2):
        players.append(next_computer(players))
    return tuple(players)


def solo_players(book: Book, name: str) -> tuple[Player, ...]:
    """Those of the last game alone. `name` is for somebody who has never played one."""
    last = company.last(book, "alone")
    if len(last) > 1 and sum(player.is_person for player in last) == 1:
        return last
    renamed = people.named_at(book, name, "")
    return first_players(renamed.name if renamed else name)


def usual_rules(settings: Settings, seats: int, pad: bool) -> Rules:
    """As they were last set up, in the length that was last chosen."""
    rules = hand_plan.fitted((settings.pad_rules if pad else None) or settings.rules, seats)
    return hand_plan.shortened(rules, seats) if settings.short_game else rules


def deal_number() -> int:
    return SystemRandom().randrange(10**9)


def new_game(players: tuple[Player, ...], rules: Rules, aids: bool, seed: int | None = None) -> SavedGame:
    """The deal number also picks the first dealer, so that it repeats the whole game."""
    seed = deal_number() if seed is None else seed
    return SavedGame(Game.start(Lineup(rules, players, seed % len(players)), seed), gamefile.now(), aids)


def new_pad(lineup: Lineup) -> SavedGame:
    return SavedGame(Pad(lineup), gamefile.now())


def rematch(saved: SavedGame, settings: Settings) -> SavedGame:
    """For those who are still at the table, all starting afresh, and at the length that was set up."""
    lineup = saved.game.lineup
    staying = [seat for seat in range(lineup.seats) if seat not in lineup.away]
    if len(staying) < 2:
        staying = [seat for seat in range(lineup.seats) if seat not in _latecomers(saved.game)]
    players = tuple(_afresh(lineup, old, new) for new, old in enumerate(staying))
    rules = hand_plan.fitted(_rules_as_set_up(saved.game, settings), len(players))
    if isinstance(saved.game, Game):
        return replace(new_game(players, rules, saved.aids), sharing=saved.sharing)
    dealer = next((new for new, old in enumerate(staying) if old > lineup.first_dealer), 0)
    return new_pad(Lineup(rules, players, dealer))


def _afresh(lineup: Lineup, old_seat: int, new_seat: int) -> Player:
    player = replace(lineup.players[old_seat], stand_in=None, away=False, start="zero", before=())
    return player if old_seat == new_seat else replace(player, avatar=lineup.avatar(old_seat))


def _latecomers(game: Game | Pad) -> frozenset[int]:
    sheet = game.scoresheet()
    return sheet.sitting(sheet.lines[0]).out


def _rules_as_set_up(game: Game | Pad, settings: Settings) -> Rules:
    """A change of table leaves a list of hands that looks like a family's own. How the list begins tells them apart."""
    rules, latecomers = game.lineup.rules, _latecomers(game)
    starters = game.lineup.seats - len(latecomers)
    plan = hand_plan.HandPlan.of(rules, starters)
    if not rules.hands or (plan and plan.turn_twice):
        return rules
    unchanged = 1 if latecomers else 2  # rounds
    scheduled = replace(rules, hands=None)
    for original in (usual_rules(settings, starters, isinstance(game, Pad)), scheduled):
        begins_alike = original.hand_sizes(starters)[:unchanged] == rules.hands[:unchanged]
        if begins_alike and replace(original, hands=None) == scheduled:
            return original
    return rules
