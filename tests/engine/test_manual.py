import doctest

from tests.games import FIXTURES


def test_the_example_in_the_manual_runs():
    result = doctest.testfile(str(FIXTURES.parents[1] / "docs" / "engine.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted) == (0, 11)
