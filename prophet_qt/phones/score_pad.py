"""The score pad on phones: everybody sees it and enters their own numbers, and the host's phone anybody's."""

from prophet_qt.engine.rules import PAD_SEATS
from prophet_qt.engine.scoresheet import Scoresheet
from prophet_qt.phones import podium
from prophet_qt.phones.hosted import Hosted, Surroundings, Viewer
from prophet_qt.phones.messages import Enter, Request, Signal
from prophet_qt.phones.offers import offer
from prophet_qt.phones.refusals import Reason, Refusal
from prophet_qt.phones.screens import Json, Style, face, rules
from prophet_qt.play.padentry import BID, TRICKS, Cell
from prophet_qt.play.padhost import PadHost, PadState
from prophet_qt.play.padsession import PadSession
from prophet_qt.text import pad_words, words
from prophet_qt.text.language import tr

_KINDS = {BID: "bid", TRICKS: "tricks"}


class ScorePad(Hosted[PadState]):
    seats = PAD_SEATS

    def __init__(self, host: PadHost, room: Surroundings) -> None:
        super().__init__(host, room)
        self._host = host

    @property
    def sheet(self) -> Scoresheet:
        return self.public.session.sheet

    @property
    def is_over(self) -> bool:
        return self.public.session.pad.finished

    @property
    def has_rounds_to_come(self) -> bool:
        pad = self.public.session.pad
        return pad.current + pad.begun(pad.current) < len(pad.lineup.hand_sizes)

    def screen(self, viewer: Viewer, style: Style) -> Json:
        form = self.public.session.playing
        entry, asked = form.entry, self._asked(form, viewer)
        facts = words.cards_text(entry.cards), pad_words.dealer(form), pad_words.trump(form)
        awaited = _awaited(form)
        names = words.listed([form.pad.lineup.names[cell.seat] for cell in awaited])
        may_insist = viewer.is_host and form.can_insist
        return {
            "type": "pad",
            "heading": {"round": pad_words.title(form), "detail": " · ".join(filter(None, facts))},
            "rules": rules(form.pad.lineup),
            "rows": [self._row(form, seat, viewer) for seat in form.order],
            "sum": pad_words.sum_of_tricks(entry) if entry.is_full(BID) else pad_words.sum_of_bids(entry),
            "trouble": _trouble(form, viewer),
            "absent": pad_words.sitting_out(form),
            "cards": entry.cards,
            "due": asked and _cell(form, asked, viewer),
            "isAwaited": asked in awaited,
            "last": podium.last_round(self.sheet, viewer.seat),
            "scores": podium.scores(self.sheet, viewer.seat),
            "action": offer(tr("Count it as played"), Signal.INSIST) if may_insist else None,
            "alert": f"{form.round} {asked}" if asked and _holds_up_the_others(form, asked) else None,
            "waiting": tr("Waiting for {names}…", names=names) if awaited else "",
            "menu": self.undoing(viewer),
        }

    def undoing(self, viewer: Viewer) -> list[Json]:
        return [offer(tr("Take back the last entry"), Signal.UNDO)] if viewer.is_host and self.public.can_undo else []

    def hear(self, viewer: Viewer, request: Request) -> None:
        if viewer.seat is None:
            raise Refusal(Reason.NOT_SEATED)
        is_own = isinstance(request, Enter) and request.person == self.sheet.lineup.players[viewer.seat].id
        if not (is_own or viewer.is_host):
            raise Refusal(Reason.NOT_HOST)
        match request:
            case Enter():
                self._room.answer(viewer.phone, self._host.act(_entered, request))
            case Signal.UNDO:
                self._room.answer(viewer.phone, self._host.undo())
            case Signal.INSIST:
                self._room.answer(viewer.phone, self._host.act(_insisted))
            case _:
                raise Refusal(Reason.STALE)

    def _asked(self, form: PadSession, viewer: Viewer) -> Cell | None:
        """One's own number when it is due. The host's phone is also asked for those who cannot enter theirs."""
        connected, gaps = self.holders.on_phones(form.pad.lineup), _gaps(form)
        mine = (cell for cell in gaps if cell.seat == viewer.seat or (viewer.is_host and not connected.get(cell.seat)))
        return next(mine, None)

    def _row(self, form: PadSession, seat: int, viewer: Viewer) -> Json:
        return face(form.pad.lineup, seat) | {
            "you": seat == viewer.seat,
            "total": self.sheet.totals[seat],
            "cells": [_cell(form, Cell(seat, column), viewer) for column in (BID, TRICKS)],
        }


def _trouble(form: PadSession, viewer: Viewer) -> str:
    """A miscount comes with the way out, since the phone then asks for nothing."""
    trouble = pad_words.trouble(form)
    can_mend = form.entry.miscount and (viewer.is_host or viewer.seat in form.order)
    return pad_words.joined(trouble, tr("Tap a wrong number to change it.")) if can_mend else trouble


def _gaps(form: PadSession) -> list[Cell]:
    column = TRICKS if form.entry.is_full(BID) else BID
    return [cell for cell in form.cells if cell.column == column and form.entry.at(cell) is None]


def _awaited(form: PadSession) -> list[Cell]:
    """Bids are made in turn, and tricks counted all at once."""
    return _gaps(form) if form.entry.is_full(BID) else _gaps(form)[:1]


def _holds_up_the_others(form: PadSession, cell: Cell) -> bool:
    """Until somebody has counted their tricks, the cards are still being played."""
    return cell in _awaited(form) and (cell.column == BID or len(_gaps(form)) < len(form.order))


def _cell(form: PadSession, cell: Cell, viewer: Viewer) -> Json:
    """With `send`, to which the page adds the number, if this phone may write it."""
    shown: Json = {"number": form.entry.at(cell), "label": pad_words.cell(form, cell)}
    is_own = cell.seat == viewer.seat
    if not (is_own or viewer.is_host) or (cell.column == TRICKS and not form.entry.is_full(BID)):
        return shown
    own_question = tr("How many tricks will you take?") if cell.column == BID else tr("How many tricks did you take?")
    chosen = form.selected(form.round, cell)
    person = form.pad.lineup.players[cell.seat].id
    question = pad_words.joined(own_question if is_own else pad_words.question(form, cell), pad_words.hook(chosen))
    return shown | offer(question, _KINDS[cell.column], round=form.round + 1, person=person)


def _entered(session: PadSession, entry: Enter) -> PadSession:
    """A number that comes after its round is over is dropped."""
    pad = session.pad
    seats = [seat for seat, player in enumerate(pad.lineup.players) if player.id == entry.person]
    if not seats or entry.round != pad.current + 1:
        return session
    return session.with_number(seats[0], entry.column, entry.number)


def _insisted(session: PadSession) -> PadSession:
    return session.playing.insisted()
