"""The rows that are derived from a game: its line in the lists, and what each of its players is credited with."""

from collections import Counter
from collections.abc import Iterator

from prophet_qt.engine import changes
from prophet_qt.engine._settled import is_settled
from prophet_qt.engine.game import Game
from prophet_qt.engine.pad import Pad
from prophet_qt.engine.players import Player
from prophet_qt.storage.gamefile import SavedGame

Row = dict[str, object]
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def game_row(saved: SavedGame) -> Row:
    game, sheet = saved.game, saved.game.scoresheet()
    over = sum(bool(line.scores) or sheet.sitting(line).void for line in sheet.lines)
    aids = {"undo": saved.used_undo, "hints": saved.used_hints, "memory": saved.used_memory}
    return {
        "kind": "pad" if isinstance(game, Pad) else "played",
        "begun": bool(saved.daily) or _has_begun(game),
        "rounds": len(sheet.finished_lines),
        "current": min(over + 1, len(sheet.lines)),
        "planned": len(sheet.lines),
        "ended": game.ended,
        "practice": saved.practice,
        "daily": saved.daily,
        "typed_deal": saved.typed_deal,
        "assisted": " ".join(aid for aid, used in aids.items() if used),
    }


def seat_rows(game: Game | Pad) -> Iterator[tuple[Player, Row]]:
    sheet = game.scoresheet()
    places = {each.seat: each.place for each in sheet.standings()}
    credited: set[str] = set()  # somebody may hand their seat over, and come back to another
    for seat, holder in enumerate(game.lineup.players):
        owner = sheet.owner(seat) if game.finished else holder
        for player in {each.id: each for each in holder.holders}.values():
            row: Row = {
                "seat": seat,
                "player": player.id,
                "level": player.level,
                "avatar": seat if player.avatar is None else player.avatar,
                "place": places.get(seat),
                "total": sheet.totals[seat],
                "owns_result": owner.id == player.id,
            }
            row |= _credit(game, seat, player, bool(row["owns_result"]) and player.id not in credited)
            if row["credited"]:
                credited.add(player.id)
            yield player, row


def counted(results: str) -> Counter[tuple[int, int, int]]:
    """How often each hand size, bid and number of tricks came together."""
    rounds = Counter(zip(results[0::3], results[1::3], results[2::3], strict=True))
    return Counter({(int(cards, 36), int(bid, 36), int(tricks, 36)): n for (cards, bid, tricks), n in rounds.items()})


def _credit(game: Game | Pad, seat: int, player: Player, owns_result: bool) -> Row:
    rounds, own_bids, exact, results = 0, 0, 0, ""
    for line in game.scoresheet().finished_lines if game.finished else ():
        if (score := line.scores[seat]) and game.lineup.players[seat].in_round(line.number - 1).id == player.id:
            by_stand_in = _stand_in_moves(game, line.number - 1, seat)
            rounds += 1
            own_bids += not any(isinstance(move, int) for move in by_stand_in)
            if not by_stand_in:
                exact += score.hit
                results += _DIGITS[line.cards] + _DIGITS[score.bid] + _DIGITS[score.tricks]
    return {
        "credited": owns_result and 0 < rounds <= 2 * own_bids,
        "own_bids": own_bids,
        "own_rounds": len(results) // 3,
        "exact": exact,
        "results": results,
    }


def _stand_in_moves(game: Game | Pad, index: int, seat: int) -> list[object]:
    """Without those that only played out a round whose points were settled."""
    if isinstance(game, Pad) or not (state := game.rounds[index]).stand_in_moves:
        return []
    moves = state.board.moves
    counts = sorted(count for count in state.stand_in_moves if moves[count][0] == seat)
    if counts and is_settled(state.rewound(counts[0]).view(seat)):
        return []
    return [moves[count][1] for count in counts]


def _has_begun(game: Game | Pad) -> bool:
    """The bids that computers make before any person has moved are no beginning."""
    if isinstance(game, Pad):
        return changes.rounds_begun(game) > 0 or any(any(each.adjust) for each in game.sittings)
    board = game.rounds[0].board
    return not board.bidding or any(game.lineup.players[seat].is_person for seat, _ in board.moves)
