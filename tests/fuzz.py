"""Seeded damage to JSON, by byte and by value. PROPHET_FUZZ sets the number of cases."""

import json
import os
from random import Random

ODD = [
    None,
    True,
    -1,
    0,
    2,
    14,
    10**30,
    1.5,
    float("nan"),
    "",
    " ",
    "CA",
    "h10",
    "\0",
    "\ud800",
    "x" * 500,
    [],
    {},
    [[]],
    [None],
]


def _places(value):
    keys = value.keys() if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _places(value[key])


def mutations(data):
    rng = Random(1)
    for _ in range(int(os.environ.get("PROPHET_FUZZ", "250"))):
        if rng.random() < 0.25:
            at = rng.randrange(len(data))
            yield data[:at] + rng.randbytes(rng.randrange(3)) + data[at + rng.choice((0, 1, 5, len(data))) :]
            continue
        document = json.loads(data)
        places = list(_places(document))
        (parent, key), (other, other_key) = rng.choice(places), rng.choice(places)
        if rng.random() < 0.2:
            del parent[key]
        else:
            parent[key] = rng.choice(ODD) if rng.random() < 0.6 else json.loads(json.dumps(other[other_key]))
        yield json.dumps(document).encode()
