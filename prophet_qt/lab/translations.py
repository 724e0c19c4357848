"""Bring the catalogue up to date with the source: python -m prophet_qt.lab.translations

It lists the entries that are still empty. Translate them in `resources/translations`, in any editor.
"""

import ast
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import prophet_qt
from prophet_qt.assets import RESOURCES
from prophet_qt.phones import page
from prophet_qt.text.language import LANGUAGES, Catalogue, catalogue, entry_name

PACKAGE = Path(prophet_qt.__file__).parent
_ENGLISH_ONLY = ("cli", "lab")  # the console's own errors, and the tools for developers


@dataclass(frozen=True)
class Use:
    room: str
    text: str
    meaning: str | None
    counts: bool
    values: frozenset[str | None]

    @property
    def name(self) -> str:
        return entry_name(self.text, self.meaning)


def uses() -> Iterator[Use]:
    """Every call of `tr` and `Message` that names its sentence, those of the phones' page included."""
    for label in page.labels():
        yield Use("page", label, None, "%n" in label, frozenset(re.findall(r"\{(\w+)\}", label)))
    for path in sorted(PACKAGE.rglob("*.py")):
        folders = path.relative_to(PACKAGE).parent.parts
        if not folders or folders[0] in _ENGLISH_ONLY:
            continue
        room = "-".join(folders[: 2 if folders[0] == "ui" else 1])
        for node in ast.walk(ast.parse(path.read_bytes())):
            if not isinstance(node, ast.Call) or getattr(node.func, "id", "") not in ("tr", "Message"):
                continue
            if ast.unparse(node.args[0]) != "message.template":
                text, meaning = [*map(ast.literal_eval, node.args[:2]), None][:2]
                values = frozenset(keyword.arg for keyword in node.keywords)
                yield Use(room, str(text), meaning, len(node.args) == 3, values)


def _by_file(found: list[Use], known: Catalogue, plurals_only: bool) -> dict[str, Catalogue]:
    rooms = defaultdict(set)
    for use in found:
        rooms[use.name].add(use.room)
    files: dict[str, Catalogue] = defaultdict(dict)
    for use in found:
        if use.counts or not plurals_only:
            file = "plurals" if plurals_only else use.room if len(rooms[use.name]) == 1 else "common"
            files[file][use.name] = known.get(use.name) or (["", ""] if use.counts else "")
    return files


def main() -> None:
    found = list(uses())
    for language in LANGUAGES:
        folder = RESOURCES / "translations" / language
        folder.mkdir(exist_ok=True)
        files = _by_file(found, catalogue(language), plurals_only=language == "en")
        for old in folder.glob("*.json"):
            old.unlink()
        for file, entries in files.items():
            text = json.dumps(entries, ensure_ascii=False, indent=1, sort_keys=True)
            (folder / f"{file}.json").write_text(text + "\n", encoding="utf-8", newline="\n")
            for name, translated in entries.items():
                if not translated or not all(translated):
                    print(f"{language}/{file}.json: {name}")


if __name__ == "__main__":
    main()
