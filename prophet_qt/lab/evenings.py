"""Simulate many evenings, and print the steps to every fault: python -m prophet_qt.lab.evenings"""

import argparse
import sys
import traceback
from collections import Counter
from importlib import import_module

_BATCH = 25  # evenings of one seed. A fault ends its batch


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1, help="of the first batch")
    parser.add_argument("--shrink", action="store_true", help="look for the fewest steps to a fault, which is slow")
    args = parser.parse_args()
    spend = import_module("tests.evening.evening").spend  # the tests have no types
    done, seed = Counter[str](), args.seed
    while done["evenings"] < args.evenings:
        try:
            spend(min(_BATCH, args.evenings - done["evenings"]), seed, done, args.shrink)
        except Exception:
            done["faults"] += 1
            traceback.print_exc(limit=-3, file=sys.stdout)
        print(f"Up to seed {seed}: {dict(done)}", flush=True)
        seed += 1
    return int(bool(done["faults"]))


if __name__ == "__main__":
    sys.exit(main())
