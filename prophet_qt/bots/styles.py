"""How a style bends each level's play."""

from dataclasses import dataclass, replace

from prophet_qt.bots.habits import Habit


@dataclass(frozen=True)
class Style:
    daring: int = 0  # 1 leans to a higher bid, and -1 to a lower
    spiteful: bool = False  # it gives up points to make the others miss

    def bend(self, habit: Habit) -> Habit:
        if self.spiteful:  # a low bid leaves it tricks to give to those who have enough
            return replace(habit, daring=-0.4, spite=2.5)
        return replace(habit, daring=0.3 * self.daring)

    def price_of_daring(self, cards: int) -> float:
        """What a searching level pays for a bid of one more, as a share of the stake. Negative for one fewer."""
        return 0.115 * self.daring * min(1, cards / 5)

    @property
    def price_of_spite(self) -> float:
        """What it pays to see all the others miss, as a share of the stake."""
        return 2.5 if self.spiteful else 0


BY_NAME = {"balanced": Style(), "bold": Style(daring=1), "cautious": Style(daring=-1), "spoiler": Style(spiteful=True)}
