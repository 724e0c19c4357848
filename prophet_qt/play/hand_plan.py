"""Hand sizes as a family would describe them: "from 3 up to 7 and down again, with the 7 twice"."""

from dataclasses import dataclass, replace

from prophet_qt.engine.rules import LARGEST_HAND, Rules

ORDERS = ("up_down", "down_up", "up", "down")


@dataclass(frozen=True)
class HandPlan:
    order: str
    smallest: int
    largest: int
    turn_twice: bool = False

    @classmethod
    def of(cls, rules: Rules, seats: int) -> "HandPlan | None":
        """None for a list of hands that follows no such plan."""
        if not rules.hands:
            return cls(rules.schedule, 1, rules.largest_hand(seats))
        least, most = min(rules.hands), max(rules.hands)
        plans = (cls(order, least, most, twice) for order in (rules.schedule, *ORDERS) for twice in (False, True))
        return next((plan for plan in plans if plan.sizes == rules.hands), None)

    @property
    def turns(self) -> bool:
        return self.order in ("up_down", "down_up")

    @property
    def sizes(self) -> tuple[int, ...]:
        up = tuple(range(self.smallest, self.largest + 1))
        there = up if self.order.startswith("up") else up[::-1]
        if not self.turns:
            return there
        return there + (there[::-1] if self.turn_twice else there[-2::-1])

    def up_to(self, limit: int) -> "HandPlan":
        return replace(self, smallest=min(self.smallest, limit), largest=min(self.largest, limit))

    def applied(self, rules: Rules, seats: int) -> Rules:
        """A list is used only where the plain rules cannot say it, so that an older Prophet can open the game."""
        plain = replace(rules, schedule=self.order, hands=None, max_cards=None)
        if self.smallest > 1 or (self.turn_twice and self.turns):
            return replace(plain, hands=self.sizes)
        return plain if plain.largest_hand(seats) == self.largest else replace(plain, max_cards=self.largest)


def fitted(rules: Rules, seats: int) -> Rules:
    """As `Rules.fitted`, but hands that follow a plan turn round earlier instead of staying level."""
    plan, limit = HandPlan.of(rules, seats), rules.hand_limit(seats)
    if rules.hands and plan and plan.largest > limit:
        return plan.up_to(limit).applied(rules, seats)
    return rules.fitted(seats)


def with_pack(rules: Rules, deck: int | None) -> Rules:
    return replace(rules, deck=deck, max_cards=rules.max_cards and min(rules.max_cards, LARGEST_HAND))


def shortened(rules: Rules, seats: int) -> Rules:
    """About half the rounds: without the larger hands, or without the second half of a list of one's own."""
    if plan := HandPlan.of(rules, seats):
        return plan.up_to((plan.smallest + plan.largest) // 2).applied(rules, seats)
    hands = rules.hand_sizes(seats)
    return replace(rules, hands=hands[: (len(hands) + 1) // 2])
