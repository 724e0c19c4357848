"""The few calls to Windows that try_installer.py needs."""

import ctypes
import sys
from ctypes import wintypes
from pathlib import Path

assert sys.platform == "win32"  # for mypy

_USER = ctypes.windll.user32
_VISIT = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)
_CLOSE, _KEY_DOWN, _KEY_UP = 0x10, 0x100, 0x101
RETURN, ESCAPE, RIGHT = 0x0D, 0x1B, 0x27


def windows_of(process: int) -> list[int]:
    """Its visible ones, the topmost first."""
    found: list[int] = []

    def visit(window: int, _: int) -> bool:
        _USER.GetWindowThreadProcessId(window, ctypes.byref(owner := wintypes.DWORD()))
        if owner.value == process and _USER.IsWindowVisible(window):
            found.append(window)
        return True

    _USER.EnumWindows(_VISIT(visit), 0)
    return found


def text_in(window: int) -> str:
    """Of a native dialog's labels and buttons."""
    texts: list[str] = []

    def visit(child: int, _: int) -> bool:
        _USER.GetWindowTextW(child, buffer := ctypes.create_unicode_buffer(2000), len(buffer))
        texts.append(buffer.value)
        return True

    _USER.EnumChildWindows(window, _VISIT(visit), 0)
    return " ".join(texts)


def press(window: int, key: int) -> None:
    _USER.SetForegroundWindow(window)
    once = _USER.MapVirtualKeyW(key, 0) << 16 | 1
    _USER.PostMessageW(window, _KEY_DOWN, key, wintypes.LPARAM(once))
    _USER.PostMessageW(window, _KEY_UP, key, wintypes.LPARAM(0xC000_0000 | once))


def close(window: int) -> None:
    _USER.PostMessageW(window, _CLOSE, 0, 0)


def product_version(program: Path) -> str:
    library = ctypes.windll.version
    block = ctypes.create_string_buffer(library.GetFileVersionInfoSizeW(str(program), None))
    if not library.GetFileVersionInfoW(str(program), 0, len(block), block):
        return ""
    value, name = ctypes.c_wchar_p(), r"\StringFileInfo\040904B0\ProductVersion"
    library.VerQueryValueW(block, name, ctypes.byref(value), ctypes.byref(wintypes.UINT()))
    return value.value or ""
