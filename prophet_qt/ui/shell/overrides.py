"""Makes every method safe that overrides one of Qt's, in all classes, present and to come.

On Python 3.11, PySide6 kills the process when such a method lets out an exception that C code raised, such as the
IndexError of `[][0]`. And it raises other exceptions again in whichever Python call is next on the stack, which is then
left half done. So the error is reported on the spot, and Qt gets the answer of its own method.
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from inspect import CO_VARARGS
from types import FunctionType
from typing import Any

from shiboken6 import Shiboken

_ANSWERS_NOTHING = ("paint", "paintCell", "paintSection", "accept")  # nor should Qt's own be run in their place


@cache
def make_safe() -> None:
    setattr(Shiboken.Object, "__init_subclass__", classmethod(_guard_class))  # noqa: B010
    classes: list[type] = [Shiboken.Object]
    while classes:
        _guard_class(each := classes.pop())
        classes += type.__subclasses__(each)


def _is_qts(cls: type) -> bool:
    return cls.__module__.startswith(("PySide6", "Shiboken"))


def _guard_class(cls: type, /, **_: object) -> None:
    if _is_qts(cls):
        return
    qt_class = next(filter(_is_qts, cls.__mro__))
    for name, method in list(vars(cls).items()):
        is_open = isinstance(method, FunctionType) and not name.startswith("_") and not hasattr(method, "is_guarded")
        if is_open and hasattr(qt_class, name):
            setattr(cls, name, _guarded(method, qt_class))


def _guarded(method: Callable[..., Any], qt_class: type) -> Callable[..., Any]:
    name, code = method.__name__, method.__code__
    # A signal passes a slot as many values as it takes, and `safe` seems to take them all.
    most = None if code.co_flags & CO_VARARGS else code.co_argcount

    @wraps(method)
    def safe(*arguments: Any, **keywords: Any) -> Any:
        try:
            return method(*arguments[:most], **keywords)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
        if name.endswith("Event") or name in _ANSWERS_NOTHING:
            return None
        with suppress(Exception):  # Qt has none, or the object is gone
            return getattr(qt_class, name)(*arguments[:most], **keywords)
        return None

    setattr(safe, "is_guarded", True)  # noqa: B010
    return safe
