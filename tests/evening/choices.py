"""What Hypothesis draws. It never depends on the state, so that an evening can be played again."""

from hypothesis import strategies as st

NAMES = ("Anna", "Anna M.", "Ben", "Oma Käthe", "=Dora <b>")  # few, so that they collide

names = st.sampled_from(NAMES)
picks = st.integers(0, 839)


def pick(number, options):
    options = list(options)
    return options[number % len(options)] if options else None
