"""Hand sizes as a family would describe them: "from 3 up to 7 and down again, with the 7 twice"."""

from dataclasses import dataclass, replace

from prophet_qt.engine.rules import LARGEST_HAND, PACKS, ROMANIAN_SEATS, Rules

ORDERS = ("up_down", "down_up", "up", "down")
_SMALL_HAND = 5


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
        """A list is used only where the plain rules cannot say it."""
        plain = replace(rules, schedule=self.order, hands=None, max_cards=None)
        if self.smallest > 1 or (self.turn_twice and self.turns):
            return replace(plain, hands=self.sizes)
        return plain if plain.largest_hand(seats) == self.largest else replace(plain, max_cards=self.largest)


def fitted(rules: Rules, seats: int) -> Rules:
    """With the hands cut down to the pack, if need be. Those that follow a plan then turn round earlier."""
    if is_romanian(rules):
        usual = Rules.preset("romanian", min(max(seats, ROMANIAN_SEATS[0]), ROMANIAN_SEATS[-1]))
        rules = replace(rules, deck=usual.deck, hands=usual.hands)
    limit = rules.hand_limit(seats)
    if rules.largest_hand(seats) <= limit:
        return rules
    if rules.trump == "turned" and limit > 1 and not rules.turns_a_card(seats, limit):
        limit -= 1  # a cut must not take the trump away
    if plan := HandPlan.of(rules, seats):
        return plan.up_to(limit).applied(rules, seats)
    return replace(rules, hands=tuple(min(cards, limit) for cards in rules.hand_sizes(seats)))


def is_romanian(rules: Rules) -> bool:
    """Its pack and its hands go by the number of players."""
    players = (rules.deck or 0) // 8
    return players in ROMANIAN_SEATS and rules.hands == Rules.preset("romanian", players).hands


def pinned(rules: Rules, seats: int) -> Rules:
    """With the hands that they have at this table, wherever they are played."""
    return rules if rules.hands else replace(rules, max_cards=rules.largest_hand(seats))


def play_alike(one: Rules, other: Rules, seats: int) -> bool:
    spelled = [replace(each, hands=each.hand_sizes(seats), max_cards=None, schedule="up") for each in (one, other)]
    return spelled[0] == spelled[1]


def with_larger_pack(rules: Rules, seats: int, pad: bool) -> Rules | None:
    """For a table so large that its pack keeps the hands small, or smaller than the rules ask."""
    if rules.deck is None or is_romanian(rules):
        return None
    largest = fitted(rules, seats).largest_hand(seats)
    if largest > _SMALL_HAND and largest == rules.largest_hand(seats):
        return None
    packs = [deck for deck in (PACKS[-1], None) if deck != rules.deck and (deck or pad)]
    offers = (with_pack(rules, deck) for deck in packs)
    return next((offer for offer in offers if fitted(offer, seats).largest_hand(seats) > largest), None)


def with_pack(rules: Rules, deck: int | None) -> Rules:
    most = rules.max_cards and min(rules.max_cards, LARGEST_HAND) if deck else rules.max_cards
    return replace(rules, deck=deck, max_cards=most)


def shortened(rules: Rules, seats: int) -> Rules:
    """About half the rounds: without the larger hands, or without the second half of a list of one's own."""
    if plan := HandPlan.of(rules, seats):
        return plan.up_to((plan.smallest + plan.largest) // 2).applied(rules, seats)
    hands = rules.hand_sizes(seats)
    return replace(rules, hands=hands[: (len(hands) + 1) // 2])
