"""The page, in Chromium. With PROPHET_SCREENSHOTS set to a folder, every screen is saved there."""

import os
import re
from dataclasses import replace
from pathlib import Path

from prophet_qt.assets import RESOURCES
from prophet_qt.engine import changes
from prophet_qt.engine.game import Game
from prophet_qt.engine.lineup import Lineup
from prophet_qt.engine.players import Player
from prophet_qt.phones import keys
from prophet_qt.phones.refusals import Reason
from prophet_qt.phones.table import Table
from prophet_qt.play.pace import Pace
from prophet_qt.storage.settings import Settings
from prophet_qt.ui.phones.style import for_phones
from tests.games import after, dealt, played
from tests.phones.room import eventually

PAGE = RESOURCES / "phone"
STYLE = for_phones(Settings())
THREE = (Player("Anna"), Player("Ben"), Player("Cleo"))
NAMES = ("Anna", "Großtante Wilhelmine", "<img src=x>", "שרה", "Zoë 🎲", "Finn", "Gus", "Hella")
EIGHT = tuple(map(Player, NAMES))
STILL = Pace(turn=600_000, confirm_tricks=True)
SHAPES = {"large-text": (320, 568, 2), "sideways": (568, 320, 1), "tall": (390, 750, 1), "small": (320, 568, 1)}

# What is said on the line in use goes nowhere.
LOSE_WIFI = """() => {
  const post = fetch;
  let dead;
  window.fetch = (path, options) => path.endsWith("/say") && path === (dead ??= path)
    ? new Promise((_, fail) => options.signal.addEventListener("abort", fail))
    : post(path, options);
}"""
# A card and the button, touched in the same instant.
PALM = """() => {
  const clock = performance.now, instant = clock();
  performance.now = () => instant;
  for (const each of ['[data-key="C7"]', ".main"]) document.querySelector(each).click();
  performance.now = clock;
}"""
# What is wrong with the layout, if anything.
FLAWS = """([width, textSize, mayScroll]) => {
  const flaws = [], root = document.documentElement;
  root.style.setProperty("--text-size", textSize);
  if (root.scrollWidth > width) flaws.push(`${root.scrollWidth} wide`);
  const mustFit = !mayScroll && root.matches(".at-table");
  if (mustFit && root.scrollHeight > innerHeight) flaws.push(`${root.scrollHeight} high`);
  for (const button of document.querySelectorAll("button:not(.blank, .bidding .held)")) {
    const box = button.getBoundingClientRect(), name = button.ariaLabel ?? button.textContent;
    if (!name) flaws.push(`no name: ${button.className}`);
    if (box.width < 34 || box.height < 40) flaws.push(`${name}: ${box.width} by ${box.height}`);
  }
  const texts = "h1, h2, h3, .prompt p, .pill, .main, .choice button, .content";
  for (const text of document.querySelectorAll(texts)) {
    if (text.scrollWidth > text.clientWidth + 1) flaws.push(`cut off: ${text.textContent}`);
  }
  if (/undefined|NaN|\\{\\w+\\}/.test(document.body.textContent)) flaws.push(document.body.textContent);
  return flaws;
}"""


def position(hands, turned, *moves, **rules):
    state = after(dealt(hands, turned, **rules), *moves)
    lineup = Lineup(replace(state.board.rules, hands=(state.board.cards, 1)), THREE[: len(hands)])
    return Game(lineup, 1, (replace(state, board=replace(state.board, rules=lineup.rules)),))


def moves_of(table):
    return [str(move) for _, move in table.game.round.board.moves]


def test_both_languages_have_every_sentence_with_the_same_placeholders():
    def sentences(language):
        lines = re.findall(r"^  (\w+): (.*),$", (PAGE / f"words-{language}.js").read_text(encoding="utf-8"), re.M)
        return {key: sorted(re.findall(r"\{\w+\}", text)) for key, text in lines}

    english = sentences("en")
    assert english == sentences("de")
    scripts = "".join(file.read_text(encoding="utf-8") for file in PAGE.glob("*.js"))
    assert {*Reason, *re.findall(r'say\("(\w+)"', scripts)} <= english.keys()


def test_a_stray_touch_plays_nothing_and_an_illegal_card_is_explained(room, handset):
    table = room(position(["CA HK S7", "C7 H8 DK", "H9 S8 D7"], "HA", 1, 1, 0, "CA"), style=STYLE)
    ben, cleo = handset(table.link).sit("Ben"), handset(table.link, locale="de-DE").sit("Cleo")
    assert ben.hand[-1] == "H8"  # trumps on the right, as on the desktop
    assert (ben.page.title(), cleo.page.title()) == ("Your turn! – Prophet", "Prophet")
    cleo.choose("H9")
    cleo.shows(".prompt", "Du bist noch nicht dran.")
    ben.choose("DK")
    ben.shows(".prompt", "You have clubs, so you must follow suit.")
    ben.page.locator(".dock .main").tap(force=True)
    for _ in range(3):
        ben.choose("C7")
    ben.page.evaluate(PALM)
    assert ben.page.evaluate("localStorage.sent") in (None, "null")
    assert moves_of(table) == ["1", "1", "0", "CA"]

    ben.tap(".dock .primary", "Play the 7 of clubs")
    cleo.shows("html.asked")
    cleo.choose("S8")
    cleo.shows(".prompt", "Du kannst Kreuz nicht bedienen, also musst du stechen.")
    spoken = cleo.page.locator("[role=log]").text_content()
    assert "spielt Kreuz-7" in spoken and "Du bist dran!" in spoken
    assert cleo.page.get_by_role("button", name="Pik-8, nicht erlaubt").count() == 1
    assert cleo.page.get_by_role("button", name="Herz-9, Trumpf").count() == 1

    origin = table.link.partition("#")[0]
    assert ben.page.url == origin
    fetched = [
        {url.partition("#")[0].removeprefix(origin) for url in each.requests if "/line/" not in url}
        for each in (ben, cleo)
    ]
    assert fetched[0] - {file.name for file in PAGE.iterdir()} - {"icon.svg"} == {"", "line", "art/en"}
    assert fetched[0] ^ fetched[1] == {"art/en", "art/de"}


def test_a_forehead_round_shows_every_card_but_ones_own(room, handset):
    table = room(position(["CA", "SK", "D9"], "H7"), style=STYLE)
    seats = handset(table.link).sit("Ben").page.get_by_role("list", name="Players").aria_snapshot()
    assert "ace of clubs" in seats and "9 of diamonds" in seats and "a card that you cannot see" in seats
    assert "spades" not in seats


def test_a_phone_returns_by_itself_and_its_move_is_made_once(room, handset):
    table = room(played(THREE[:2], 0, hands=(3,)), style=STYLE)
    anna = handset(table.link).sit("Anna")
    hand = anna.hand
    anna.page.reload()
    anna.shows("html.asked")
    assert anna.hand == hand

    game = table.game
    table.close()
    anna.move(2)
    anna.shows("#offline", "No connection")
    anna.shows(".main", "Sending…")
    table = room(game, keys.remembered(), style=STYLE)
    anna.shows(".prompt", "is bidding")
    assert moves_of(table) == ["2"]

    table.host.undo(table.host.state.revision)
    anna.shows("html.asked")
    other_tab = anna.context.new_page()
    other_tab.goto(table.link)
    anna.shows(".entrance", "another tab")
    other_tab.close()
    anna.tap(".primary", "Play here")
    anna.shows(".prompt", "A move was taken back.")
    assert moves_of(table) == []

    anna.page.evaluate(LOSE_WIFI)
    anna.move(1)
    anna.shows(".prompt", "is bidding")
    assert moves_of(table) == ["1"]


def test_every_screen_fits_in_german(room, handset):
    folder, flaws = os.environ.get("PROPHET_SCREENSHOTS"), {}

    def look(screen, selector):
        phone.shows(selector)
        for name, (width, height, text) in SHAPES.items():
            phone.page.set_viewport_size({"width": width, "height": height})
            if found := phone.page.evaluate(FLAWS, [width, text, text > 1 or screen == "standings"]):
                flaws[name, screen] = found
            if folder:
                phone.page.screenshot(path=Path(folder, f"{name}-{screen}.png"), full_page=text > 1)

    def deal(players, moves, asked=True, **rules):
        """Anna's phone at a table after so many moves, as the one to move."""
        game = played(players, moves, **rules)
        turn = (game.round.board.turn + (not asked)) % len(players)
        seated = (*players[-turn:], *players[:-turn])
        table.deal(replace(game, lineup=replace(game.lineup, players=seated)), STILL)

    table = room(style=STYLE)
    phone = handset(table.link.partition("#")[0], locale="de")
    code = eventually(lambda: table.overview.code)
    phone.page.fill("#code", f"{(int(code) + 1) % 10**6:06}")
    phone.tap("form button")
    look("code", "[data-key=code] .note:not(:empty)")
    phone.page.fill("#code", f"{code[:3]} {code[3:]}")
    phone.tap("form button")
    phone.shows("h1", "Du bist dabei")
    look("waiting", ".entrance")

    deal(EIGHT, 7, deck=52, hands=(6, 1), hook=True)
    table.seat("Finn").drop()
    look("names", ".person.taken")
    phone.tap(".person", "Finn")
    look("asking", "[data-key=asking]")
    phone.tap(".main")
    phone.sit("Anna")
    look("bid-eight", ".bids")
    assert phone.page.locator(".plaque", has_text="<img src=x>").count() == 1

    deal(EIGHT, 15, deck=52, hands=(6, 1))
    phone.shows(".asked .dock:not(:has(.bids))")
    phone.tap(".hand button:not(.barred)")
    look("play-eight", ".primary")
    deal(EIGHT[:4], 2, deck=52, max_cards=13, schedule="down")
    phone.shows('[data-count="4"]')
    phone.choose(3)
    look("bid-thirteen", ".primary")
    deal(EIGHT[:3], 5, hands=(10, 1))
    phone.tap('.seats[data-count="3"] ~ .dock .barred')
    look("illegal", ".objecting")
    deal(EIGHT[:5], 7, asked=False, hands=(5, 1))
    look("watching", '[data-count="5"]')
    table.service.ask(
        Table.set_stand_in, next(g.person for g in table.overview.guests if g.player.name == "Anna"), "casual"
    )
    look("stand-in", ".primary")
    deal(EIGHT[:3], 1, hands=(1, 2))
    look("forehead", ".aside")
    deal(EIGHT, 24 + 32, hands=(2, 3, 1))
    look("summary", '[data-count="8"] ~ .dock .primary')
    phone.tap(".tool.scores")
    look("scores", "dialog[open] table")
    phone.tap("dialog .primary")
    phone.tap(".tool.settings")
    look("settings", "dialog[open] .choice")
    phone.tap("dialog button", "200")
    assert phone.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    phone.tap("dialog button", "English")
    phone.tap("dialog .primary", "Close")
    table.host.change(changes.ended)
    look("standings", "#screen .standings")
    table.service.ask(Table.close, True)
    look("closed", ".entrance")
    assert not flaws, "\n".join(map(str, flaws.items()))
