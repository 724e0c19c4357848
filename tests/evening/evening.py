"""A whole evening, simulated: each step is something that a family does, and after each the model is asked.

A new feature becomes a rule in the file that fits it. A rule acts on the house, and tells the model what it expects.
"""

import logging
import os
import tempfile
from collections import Counter
from contextlib import ExitStack
from random import Random
from unittest.mock import patch

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, run_state_machine_as_test

from prophet_qt.engine.rules import Rules
from prophet_qt.phones import agreement as going_on
from prophet_qt.phones import limits
from prophet_qt.play import lineups
from prophet_qt.storage.settings import SettingsStore
from tests.evening import agreement, alone
from tests.evening.choices import picks
from tests.evening.house import House
from tests.evening.keeping import Keeping
from tests.evening.phones import Phones
from tests.evening.playing import Playing
from tests.evening.table import Table, companies

STEPS = 30


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.WARNING)
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))


class Evening(Playing, Table, Phones, Keeping, alone.Alone, RuleBasedStateMachine):
    def __init__(self, done):
        super().__init__()
        self.done = done  # over all evenings, to show that they get somewhere
        self.asked, self._errors, self._deals, self._tidy = [], _Errors(), Random(), ExitStack()
        home = self._tidy.enter_context(tempfile.TemporaryDirectory())
        for change in (
            patch.dict(os.environ, PROPHET_HOME=home, WAKEPY_FAKE_SUCCESS="1"),
            patch.object(lineups, "deal_number", lambda: self._deals.randrange(10**9)),
            patch.multiple(limits, MESSAGE_BURST=10**6, ASKING_AGAIN=0),  # an evening takes a second here
            patch.object(going_on, "GRACE", 0),
        ):
            self._tidy.enter_context(change)
        logging.getLogger().addHandler(self._errors)
        self._tidy.callback(logging.getLogger().removeHandler, self._errors)
        self.house = House(Rules(hands=(1, 2, 2, 1)))

    @initialize(deals=picks, company=companies, real_cards=st.booleans(), on_phones=st.sampled_from([2, 3, 1, 0]))
    def begin(self, deals, company, real_cards, on_phones):
        self._deals.seed(deals)
        self.start_a_game(company, real_cards)
        self.house.settle()
        for name in company[:on_phones]:
            self.a_phone_asks_for_a_seat(0, name, way=0, at_once=True)
            self.house.settle()

    @invariant()
    def everything_holds_together(self):
        house = self.house
        house.settle()
        self.done.update({"steps": 1, "with a seat on a phone": bool(house.phones)})
        assert not self._errors.logged, self._errors.logged[0]
        agreement.check_turn(house)
        agreement.check_phones(house)
        agreement.check_table(house)
        agreement.check_saved(house)
        agreement.check_book(house.book, house.family)
        alone.check_earnings(house.book, house)

    def teardown(self):
        self.done.update({"evenings": 1, "games ended": len(self.house.family.endings)})
        with self._tidy:
            self.house.room.close()
            SettingsStore.flush()


def spend(evenings, number, done=None, shrink=False):
    """Raises at the first fault, with the steps that led to it. The same number gives the same evenings."""

    @seed(number)
    def begin():
        return Evening(Counter() if done is None else done)

    options = settings(
        max_examples=evenings,
        stateful_step_count=STEPS,
        deadline=None,
        database=None,
        report_multiple_bugs=False,
        phases=[Phase.generate, Phase.shrink] if shrink else [Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(begin, settings=options)
