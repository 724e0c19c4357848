"""Long measurements that carry on where they were stopped."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

_Result = TypeVar("_Result")


def collected(path: Path, measure: Callable[[int], _Result], count: int) -> list[_Result]:
    """The results numbered up to `count`. Each is appended to the file as a line of JSON."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+") as file:
        file.seek(0)
        results = [json.loads(line) for line in file]
        while len(results) < count:
            results.append(measure(len(results)))
            print(json.dumps(results[-1]), file=file, flush=True)
    return results[:count]
