import doctest
import pkgutil
import re

from tests.games import FIXTURES


def test_the_example_in_the_manual_runs():
    result = doctest.testfile(str(FIXTURES.parents[1] / "docs" / "engine.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted) == (0, 11)


def test_every_name_that_the_manual_promises_exists():
    promised = (FIXTURES.parents[1] / "docs" / "engine.md").read_text(encoding="utf-8").split("## What stays")[1]
    rows = re.findall(r"^\| `(.+?)` \| (.+?) \|", promised, re.MULTILINE)
    names = [f"prophet_qt.{module}:{name}" for module, listed in rows for name in re.findall("`(.+?)`", listed)]
    assert len(set(map(pkgutil.resolve_name, names))) == 24
