"""The thread that owns an open game: it makes each change, saves it, and only then tells those who watch."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

from prophet_qt.engine.message import Message
from prophet_qt.play.autosave import Autosave
from prophet_qt.storage.gamefile import SavedGame

_State = TypeVar("_State")
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Kept:
    """The game as it was last handed to the disk, and how that went."""

    saved: SavedGame
    path: Path | None
    is_ours: bool  # the file is in the app's own folders
    failing: bool


class Keeper(Generic[_State]):
    """Any thread may call it. Requests return at once, and run in order; their Future holds any refusal."""

    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="prophet-keeper")
        self._watchers: tuple[Callable[[_State], object], ...] = ()
        self._closed = False
        self.notices: SimpleQueue[Message] = SimpleQueue()  # for the user; whoever shows them takes them out
        self.kept = self._inspect()
        self.state = self._describe()

    def watch(self, watcher: Callable[[_State], object]) -> None:
        """`watcher` gets every later state, in order, on the keeper's thread. It must return at once."""
        self._watchers = (*self._watchers, watcher)

    def unwatch(self, watcher: Callable[[_State], object]) -> None:
        self._watchers = tuple(each for each in self._watchers if each != watcher)

    def start(self) -> Future[None]:
        return self._request(self._begin)

    def change(self, edit: Callable[[Any], Any]) -> Future[None]:
        """Apply one of `engine.changes` to the Game or Pad as it then stands."""
        return self._request(lambda: self._changed(edit(self._autosave.saved.game)))

    def mark(self, **marks: Any) -> Future[None]:
        """Set fields of the SavedGame other than the game."""
        return self._then_publish(lambda: self._autosave.change(**marks))

    def save_as(self, path: Path) -> Future[None]:
        return self._then_publish(lambda: self._autosave.save_as(path))

    def flush(self) -> Future[None]:
        """Done when all earlier requests are. If saving has been failing, it is tried again."""

        def retry() -> None:
            if self._autosave.failing:
                self._autosave.save()
                self._publish()

        return self._request(retry)

    def close(self) -> None:
        """Waits for the requests made so far. Nothing happens to the game afterwards."""
        if not self._closed:
            self._closed = True
            self._thread.shutdown()

    def _describe(self) -> _State:
        """What the watchers are told."""
        raise NotImplementedError

    def _begin(self) -> None:
        if self.kept.path is None:
            self._autosave.save()
        self._publish()

    def _changed(self, game: Any) -> None:
        self._autosave.change(game=game)
        self._publish()

    def _request(self, work: Callable[[], _Result]) -> Future[_Result]:
        try:
            return self._thread.submit(work)
        except RuntimeError:  # closed meanwhile
            refused: Future[_Result] = Future()
            refused.cancel()
            refused.set_running_or_notify_cancel()
            return refused

    def _then_publish(self, work: Callable[[], None]) -> Future[None]:
        def run() -> None:
            work()
            self._publish()

        return self._request(run)

    def _inspect(self) -> Kept:
        autosave = self._autosave
        while autosave.notices:
            self.notices.put(autosave.notices.pop(0))
        return Kept(autosave.saved, autosave.slot.path, autosave.slot.is_ours, autosave.failing)

    def _publish(self) -> None:
        self.kept = self._inspect()
        self.state = self._describe()
        for watcher in self._watchers:
            watcher(self.state)
