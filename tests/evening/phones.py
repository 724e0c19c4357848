"""Phones come and go, ask for seats, and run the evening."""

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from prophet_qt.phones.consent import Wish
from prophet_qt.phones.room import Room
from tests.evening.choices import names, pick, picks
from tests.evening.model import Seat


class Phones:
    @rule(which=picks)
    def a_phone_connects_or_reloads(self, which):
        self.house.connect(pick(which, self.house.handsets))

    @precondition(lambda self: self.house.connected)
    @rule(which=picks)
    def a_phone_goes(self, which):
        handset = pick(which, self.house.connected)
        handset.line.drop()
        handset.line = None
        self.house.abandon(handset)

    @rule(which=picks, name=names, way=picks, at_once=st.booleans())
    def a_phone_asks_for_a_seat(self, which, name, way, at_once):
        house = self.house
        if not (handset := pick(which, (each for each in house.handsets if not house.person_with(each)))):
            return
        house.connect(handset)
        house.settle()
        self._back_to_the_names(handset)
        handset.line.ask_for(name)
        house.come_to_rest()
        if handset.screen["type"] == "way_in":
            house.send(handset, pick(way, handset.buttons("join", "take_over", "watch")))
        if handset.screen["type"] == "lobby":
            self._take_place_in_lobby(handset, name)
        elif handset.screen["type"] == "asking":
            request = next(each for each in house.room.overview.requests if each.sign == handset.screen["sign"])
            self._introduce(name, request.player.id)
            house.requests[request.number] = handset
            self.asked.append(request)
            if at_once:
                house.settle()
                self._answer(request, allow=True, on_a_phone=way % 2)

    @precondition(lambda self: self.asked)
    @rule(which=picks, allow=st.booleans(), on_a_phone=st.booleans())
    def somebody_answers(self, which, allow, on_a_phone):
        """Also a request that its phone has long given up."""
        self._answer(pick(which, self.asked[-2:]), allow, on_a_phone)

    @precondition(lambda self: self.house.match and self.house.phones)
    @rule(who=picks, at_the_computer=st.booleans())
    def a_seat_moves_to_the_screen(self, who, at_the_computer):
        house = self.house
        person, handset = pick(who, house.phones.items())
        if at_the_computer or not handset.line:
            house.room.service.ask(Room.move_to_screen, person)
        else:
            assert house.send(handset, {"type": "stand"})
        del house.phones[person]

    @precondition(lambda self: self.house.match and self.house.connected)
    @rule(which=picks)
    def a_phone_uses_its_menu(self, which):
        house, kinds = self.house, ("sit_out", "resume", "stand_in", "end", "carry_on", "deputise")
        buttons = [(handset, each) for handset in house.connected for each in handset.buttons(*kinds)]
        if buttons:
            handset, button = pick(which, buttons)
            if house.send(handset, button) and button["type"] == "resume":
                player = house.game.lineup.players[house.match.players.index(house.person_with(handset))]
                assert not player.away and not player.stand_in, "a phone cannot come back"

    @precondition(lambda self: self.house.connected and not self.house.goes_on)
    @rule(way=picks)
    def the_host_starts_the_next_game(self, way):
        house = self.house
        for handset in house.connected:
            for button in handset.buttons("go_on"):
                house.send(handset, button)
            if not house.match and handset.screen.get("options"):
                self._set_up(handset, way)
            if button := pick(way, handset.buttons("start", "rematch", "regroup")):
                return self._next_table(handset, button)
        return None

    def _set_up(self, handset, way):
        real_cards = way % 3 == 0 and not any(each["computer"] for each in handset.screen["players"])
        self.house.send(handset, {"type": "choose", "option": "cards", "index": int(real_cards)})
        if len(handset.screen["players"]) < 2 and not real_cards:
            self.house.send(handset, handset.screen["computers"][0]["send"])

    def _next_table(self, handset, button):
        house = self.house
        host, phones = house.host, dict(house.phones)
        staying = [each.id for each in house.game.lineup.players if each.is_person and not each.away] if host else []
        handset.line.send(**button)
        house.await_other_table(host, is_a_game=button["type"] != "regroup")
        if button["type"] == "regroup":
            house.take_table(None)
            house.lobby = phones
            house.come_to_rest()
            self._seat_those_who_waited()
        else:
            house.new_match(phones)
            assert set(staying) <= set(house.match.players), "the rematch has other people"

    def _seat_those_who_waited(self):
        """In the lobby a free name is simply taken, since starting the game confirms the seats."""
        house = self.house
        for handset in house.handsets:
            if not house.person_with(handset):
                if not handset.line:
                    house.connect(handset)
                    house.come_to_rest()
                if handset.screen["type"] == "lobby":
                    self._take_place_in_lobby(handset)

    def _take_place_in_lobby(self, handset, name=None):
        (row,) = (each for each in handset.screen["players"] if each["you"])
        self._introduce(name or row["name"], row["id"])
        self.house.give(row["id"], handset)

    def _back_to_the_names(self, handset):
        if handset.screen["type"] in ("table", "pad", "podium"):
            self.house.send(handset, {"type": "join"})
        if handset.screen["type"] == "way_in":
            self.house.send(handset, {"type": "stand"})
        assert handset.screen["type"] == "who"

    def _introduce(self, name, person):
        """Somebody new becomes one of the family only with their first game."""
        family = self.house.family
        assert family.names.get(person, name) == name, f"{name} is taken for {family.names[person]}"
        assert family.called(name) in (person, None), f"{name} is taken for somebody else"

    def _answer(self, request, allow, on_a_phone):
        house = self.house
        is_open = request in house.room.overview.requests
        handset = house.requests.pop(request.number, None)
        assert handset or not is_open, "a request has outlasted its phone"
        if house.match:
            house.match.before_change()
        answer = {"type": "decide", "request": request.number, "allow": allow}
        decider = next((each for each in house.connected if answer in each.buttons("decide")), None)
        house.refusals.clear()
        if decider and on_a_phone:
            assert house.send(decider, answer)
        else:
            house.room.service.ask(Room.decide, [request.number], allow)
            house.come_to_rest()
        if is_open and allow and handset not in house.refusals:
            self._seat(request, handset)

    def _seat(self, request, handset):
        house, person = self.house, request.player.id
        if request.wish is not Wish.OWN_SEAT:
            if request.wish is Wish.JOIN:
                house.match.seats.append(Seat(""))
            seat = house.match.players.index(request.computer.id if request.computer else "")
            player = house.game.lineup.players[seat]
            house.family.meet(player.name, person := player.id)
            house.match.seats[seat].player = person
        house.give(person, handset)
