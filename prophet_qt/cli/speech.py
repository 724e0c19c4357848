"""Messages in the window's own words, from its catalogue but without Qt."""

from xml.etree import ElementTree

from prophet_qt.assets import RESOURCES
from prophet_qt.engine.cards import ACE, JACK, KING, QUEEN, Card, Suit
from prophet_qt.engine.message import Message, ProphetError

_COURTS = {JACK: "jack", QUEEN: "queen", KING: "king", ACE: "ace"}


class Speech:
    def __init__(self, language: str) -> None:
        self._catalogue = {} if language == "en" else _read_catalogue(language)

    def say(self, message: Message) -> str:
        text = self._translated(message.template, **{key: self._spoken(each) for key, each in message.values.items()})
        return text[:1].upper() + text[1:] if message.template.startswith("{card}") else text

    def _spoken(self, value: object) -> object:
        if isinstance(value, Message):
            return self.say(value)
        if isinstance(value, Card):
            rank = self._translated(_COURTS.get(value.rank, str(value.rank)))
            name = self._translated("{rank} of {suit}", rank=rank, suit=self._spoken(value.suit))
            return self._translated("the {card}", card=name)
        return self._translated(str(value)) if isinstance(value, Suit) else value

    def _translated(self, template: str, /, **values: object) -> str:
        return self._catalogue.get(template, template).format(**values)


def _read_catalogue(language: str) -> dict[str, str]:
    path = RESOURCES / "translations" / f"prophet_{language}.ts"
    try:
        entries = ElementTree.parse(path).iter("message")
    except (OSError, ElementTree.ParseError):
        raise ProphetError(Message("{path} is missing or damaged. Install Prophet again.", path=str(path))) from None
    return {
        each.findtext("source", ""): text
        for each in entries
        if (text := each.findtext("translation", "").strip("\n ")) and each.find("comment") is None
    }
