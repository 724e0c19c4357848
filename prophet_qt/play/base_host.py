"""The thread that owns an open game: it makes each change, saves it, and only then tells those who watch."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

from prophet_qt.engine.message import Message
from prophet_qt.play.autosave import Autosave
from prophet_qt.play.holders import SCREEN, Holders
from prophet_qt.storage.gamefile import SavedGame

_State = TypeVar("_State")
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Kept:
    """The game as it was last handed to the disk, and how that went."""

    saved: SavedGame
    path: Path | None  # of the file that follows it
    failing: bool
    can_join_history: bool  # it came finished from a file, and is not in the book


class BaseHost(Generic[_State]):
    """What the hosts of a card game and of a score pad share.

    Any thread may call it. Requests return at once, and run in order; their Future holds any refusal.
    """

    deals = False  # the cards; a score pad is for real ones

    def __init__(self, autosave: Autosave) -> None:
        self._autosave, self.book = autosave, autosave.book
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="prophet-host")
        self._watchers: tuple[tuple[Callable[[_State], object], str], ...] = ()
        self.holders = Holders(autosave.holders).among(autosave.saved.game.lineup)
        self._closed = False
        self.notices: SimpleQueue[Message] = SimpleQueue()  # for the user; whoever shows them takes them out
        self.kept = self._inspect()
        self.state = self._describe()  # as this screen sees it

    @property
    def awaits_phones(self) -> bool:
        """Whether the game goes on, and somebody's seat is on a phone."""
        return bool(self.holders.phones) and not self.kept.saved.game.finished

    def seen_by(self, client: str) -> _State:
        return self.state

    def watch(self, watcher: Callable[[_State], object], client: str = SCREEN) -> None:
        """`watcher` gets every later state as `client` may see it, in order, on the host's thread."""
        self._watchers = (*self._watchers, (watcher, client))

    def unwatch(self, watcher: Callable[[_State], object]) -> None:
        self._watchers = tuple(each for each in self._watchers if each[0] != watcher)

    def start(self) -> Future[None]:
        return self._request(self._begin)

    def change(self, edit: Callable[[Any], Any]) -> Future[None]:
        """Apply one of `engine.changes` to the Game or Pad as it then stands.

        A person who gets a new name or face has it everywhere. A player without an id is whoever has that name.
        """

        def apply() -> None:
            game = edit(self._autosave.saved.game)
            self._autosave.pass_on_names(game.lineup)
            self._reseat(game)

        return self._request(apply)

    def mark(self, **marks: Any) -> Future[None]:
        """Set fields of the SavedGame other than the game."""
        return self._then_publish(lambda: self._autosave.change(**marks))

    def hand_over(self, player_id: str, client: str, seating: Callable[[Any], Any] | None = None) -> Future[None]:
        """From now on only `client` sees and plays this person's cards. Whoever calls it has asked for consent.

        `seating` is the change that brings the person to the table. Both happen in one step, or neither does.
        """

        def hand_over() -> None:
            game = seating(self._autosave.saved.game) if seating else None
            self.holders = self.holders.handing(player_id, client)
            if game:
                self._reseat(game)
            else:
                self._publish()

        return self._request(hand_over)

    def let_go(self, phone: str) -> Future[None]:
        """Its seat, if it still has one, comes to this screen."""
        return self._then_publish(lambda: self._hold(self.holders.without(phone)))

    def set_connected(self, phones: Iterable[str]) -> Future[None]:
        connected = frozenset(phones)
        return self._then_publish(lambda: self._hold(replace(self.holders, connected=connected)))

    def save_as(self, path: Path) -> Future[None]:
        return self._then_publish(lambda: self._autosave.save_as(path))

    def join_history(self) -> Future[None]:
        return self._then_publish(self._autosave.join_history)

    def take_todays_names(self) -> Future[None]:
        """After people may have been renamed, merged or removed."""

        def refresh() -> None:
            if not self._autosave.has_todays_names():
                self._changed(self._autosave.saved.game)

        return self._request(refresh)

    def put_away(self) -> None:
        """Close, and do not come back at the next start."""
        self.close()
        self._autosave.put_away()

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

    def _hold(self, holders: Holders) -> None:
        self.holders = holders.among(self._autosave.saved.game.lineup)
        self._autosave.hold(self.holders.phones)

    def _reseat(self, game: Any) -> None:
        """Whoever has left a seat takes their phone with them. Only a merge in the book passes it on."""
        self.holders = self.holders.among(game.lineup)
        self._changed(game)

    def _begin(self) -> None:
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
        return Kept(autosave.saved, autosave.path, autosave.failing, autosave.can_join_history)

    def _publish(self) -> None:
        staying = self.holders.without_people(self._autosave.unseated)
        self._hold(staying.following(self.kept.saved.game.lineup, self._autosave.saved.game.lineup))
        self._autosave.unseated.clear()
        self.kept = self._inspect()
        self.state = self._describe()
        watchers = self._watchers
        reached = [each for each in watchers if self._tell(*each)]
        if len(reached) < len(watchers):  # the others are told once more, so that the notice is shown
            for each in reached:
                self._tell(*each)

    def _tell(self, watcher: Callable[[_State], object], client: str) -> bool:
        """One client's error reaches neither the game nor any other client."""
        try:
            watcher(self.state if client == SCREEN else self.seen_by(client))
        except Exception:
            logging.getLogger(__name__).exception("A client could not be told")
            self.notices.put(Message("One of the screens ran into an error. The game goes on."))
            return False
        return True
