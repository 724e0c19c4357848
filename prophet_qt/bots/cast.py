"""The computer players that a new game offers. Level and style stay free to set."""

from dataclasses import dataclass

from prophet_qt.engine.message import Message
from prophet_qt.engine.players import Player, name_key


@dataclass(frozen=True)
class Character:
    name: str
    avatar: int  # which of the eight robots
    level: str
    style: str
    line: Message  # how it plays

    def facing(self, name: str) -> Player:
        """As the rival of a person, who may be its namesake."""
        own = f"{self.name} II" if name_key(self.name) == name_key(name) else self.name
        return Player(own, self.level, self.style, self.avatar)


CAST: tuple[Character, ...] = (
    Character("Delphi", 0, "beginner", "bold", Message("New to the game, and sure that every king will win.")),
    Character("Sibylle", 1, "casual", "balanced", Message("Counts her tricks calmly and sticks to her plan.")),
    Character("Merlin", 2, "casual", "bold", Message("When in doubt, he bids one more.")),
    Character("Pythia", 3, "expert", "balanced", Message("Reads your hand from every bid and card.")),
    Character("Mimir", 4, "strong", "cautious", Message("Promises little, and knows how to duck.")),
    Character("Kassandra", 5, "expert", "spoiler", Message("Foresees that you will miss your bid, and sees to it.")),
    Character("Kalchas", 6, "strong", "spoiler", Message("Gladly hands you the one trick that you do not want.")),
    Character("Manto", 7, "beginner", "cautious", Message("Still learning, and would rather bid too little.")),
)
BY_NAME = {character.name: character for character in CAST}


def character_of(player: Player) -> Character | None:
    """A computer keeps its character when its level or style is changed, but not under another name."""
    name = name_key(player.name.removesuffix(" II"))
    return next((each for each in CAST if name_key(each.name) == name and not player.is_person), None)
