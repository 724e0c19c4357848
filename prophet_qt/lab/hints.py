"""Are the hints true, specific and in line with their charts? python -m prophet_qt.lab.hints

Gives the hint for real choices in the games that `lab.grades` analyses, and shares that run's checkpoints.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from random import Random
from statistics import fmean

from prophet_qt.bots.analysis import Prospect
from prophet_qt.coach._facts import argument, forehead, reading, stakes
from prophet_qt.coach._facts.argument import Argument, argue
from prophet_qt.coach._facts.fact import Fact, percent
from prophet_qt.coach.review import Verdict
from prophet_qt.engine.cards import Card, Suit
from prophet_qt.engine.message import Message
from prophet_qt.engine.round import Round
from prophet_qt.lab import analysed
from prophet_qt.lab.claims import checks
from prophet_qt.lab.claims.evidence import Evidence, Remembering, happened
from prophet_qt.text import words

_WHY_NOT_THE_RICHEST = (stakes.Spoils, stakes.CostsRival, stakes.Standings, forehead.CannotWinGame)


def things_named(value: object, names: tuple[str, ...]) -> Iterator[object]:
    """The cards, suits and players in a sentence."""
    if isinstance(value, Message):
        for each in value.values.values():
            yield from things_named(each, names)
    elif isinstance(value, Card | Suit) or value in names:
        yield value


def _rejected(case: Argument, verdict: Verdict) -> list[Prospect]:
    """The moves that the hint neither advises nor calls as good."""
    toss_ups = [move for fact in case.facts if isinstance(fact, stakes.TossUp) for move in fact.others]
    allowed = (case.chosen.move, *toss_ups)
    return [
        each
        for each in verdict.prospects
        if not any(reading.are_equals(verdict.view, each.move, move) for move in allowed)
    ]


def contradicts_chart(case: Argument, verdict: Verdict) -> bool:
    """Whether a rejected move shows more points, or a better chance, and the hint does not say why."""
    best, rejected, kinds = case.chosen, _rejected(case, verdict), {type(fact) for fact in case.facts}
    if kinds.intersection(_WHY_NOT_THE_RICHEST):
        return False
    if any(round(each.points, 1) > round(best.points, 1) for each in rejected):
        return True
    return stakes.ScoresMore not in kinds and any(percent(each.chance) > percent(best.chance) for each in rejected)


def tells_moves_apart(case: Argument, verdict: Verdict) -> bool:
    """A hint that rejects a move must hold a fact about that move, or about the one unseen card."""
    if case.rejected not in _rejected(case, verdict):
        return True
    telling = (
        *argument.AGAINST,
        stakes.Figures,
        stakes.ScoresMore,
        forehead.WinningCards,
        forehead.TellingBid,
        forehead.CannotWinGame,
    )
    return any(isinstance(fact, telling) for fact in case.facts)


class Tally:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.kinds: Counter[str] = Counter()
        self.longest = {"en": "", "de": ""}
        self.texts: list[dict[str, str]] = []
        self._came_true: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)

    def add(self, verdict: Verdict, played: Round, names: tuple[str, ...], by_expert: bool) -> None:
        assert verdict.analysis
        view, analysis = verdict.view, Remembering.of(verdict.analysis)
        case = argue(view, analysis, verdict.best, names)
        evidence = Evidence(view, played.rewound(verdict.moves_before), analysis, case.chosen, case.rejected)
        self.texts.append({language: words.say_in(language, case.message(names)) for language in self.longest})
        for language, text in self.texts[-1].items():
            self.longest[language] = max(self.longest[language], text, key=len)

        beyond = {fact: set(things_named(fact.sentence(names), names)) - {verdict.best.move} for fact in case.facts}
        faults = {
            "false": not all(checks.holds(fact, evidence) for fact in case.facts),
            "contradict their chart": contradicts_chart(case, verdict),
            "do not tell the moves apart": not tells_moves_apart(case, verdict),
        }
        self.counts.update(
            {
                "name a card, suit or player beyond the move": any(beyond.values()),
                "do so outside their toss-up": any(
                    things for fact, things in beyond.items() if not isinstance(fact, stakes.TossUp | stakes.Equals)
                ),
                "call a toss-up": any(isinstance(fact, stakes.TossUp) for fact in case.facts),
                **faults,
            }
        )
        self.kinds.update(type(fact).__name__ for fact in case.facts)
        if any(faults.values()):
            print(
                "FAULT",
                [fault for fault, found in faults.items() if found],
                self.texts[-1]["en"],
                view,
                verdict.prospects,
                sep="\n  ",
            )
        if by_expert:
            for fact in case.facts:
                self._follow_up(fact, verdict, played)

    def _follow_up(self, fact: Fact, verdict: Verdict, played: Round) -> None:
        """Hold what was said of the move that was really made against what really followed."""
        end = played.board
        for each in checks.estimates(fact):
            if each.move == verdict.move:
                true = happened(each.event, end.tricks, end.bids, [end.won(seat) for seat in range(end.seats)])
                self._came_true[min(int(5 * each.share), 4)].append((each.share, true))

    def report(self) -> None:
        print(f"Of {len(self.texts)} hints for real choices:")
        for title, count in self.counts.items():
            print(f"  {int(count)} ({count / len(self.texts):.1%}) {title}")
        for language, text in self.longest.items():
            print(f"longest in {language}, {len(text)} characters: {text}")
        print("facts:", ", ".join(f"{kind} {count}" for kind, count in self.kinds.most_common()))
        for _, claims in sorted(self._came_true.items()):
            stated, true = (fmean(column) for column in zip(*claims, strict=True))
            print(f"{len(claims)} frequencies for the expert's own moves: stated {stated:.0%}, came true {true:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8, help="by the default rules")
    parser.add_argument("--other-games", type=int, default=6, help="by other rules")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"))
    parser.add_argument("--read", type=int, default=0, metavar="N", help="print so many hints in each language")
    args = parser.parse_args()
    tally = Tally()
    for each in chain(
        analysed.default_games(args.games, args.seed, args.checkpoints),
        analysed.other_games(args.other_games, args.seed, args.checkpoints),
    ):
        for verdict, played in each.decisions():
            if reading.is_real_choice(verdict.view):
                tally.add(verdict, played, each.game.lineup.names, each.level(verdict.view.board.turn) == "expert")
    tally.report()
    for language in tally.longest:
        print(
            *(texts[language] for texts in Random(language).sample(tally.texts, min(args.read, len(tally.texts)))),
            sep="\n",
        )


if __name__ == "__main__":
    main()
