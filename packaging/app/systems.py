"""What Windows and macOS want to be told about the app."""

from typing import Any

_GAME_TYPE = "local.prophet-qt.game"
MAC_IDENTIFIER = "local.prophet-qt.prophet"
MAC_PLIST = {
    # With two programs in the folder, PyInstaller would go by the last, which has no window.
    "CFBundleExecutable": "prophet-qt",
    "LSBackgroundOnly": False,
    "LSMinimumSystemVersion": "14.0",  # as the libraries inside ask
    "NSHighResolutionCapable": True,
    "CFBundleLocalizations": ["en", "de"],
    "NSLocalNetworkUsageDescription": "Prophet lets phones on your network join the table.",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Prophet game",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_GAME_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _GAME_TYPE,
            "UTTypeDescription": "Prophet game",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["prophet"]},
        }
    ],
}

_ENGLISH, _UNICODE = 0x0409, 0x04B0


def windows_version(program: str, version: str) -> Any:
    """What Explorer shows under Properties, and the firewall and the task manager as the program's name."""
    from PyInstaller.utils.win32 import versioninfo as info  # it loads only on Windows

    numbers = (*map(int, version.split(".")), 0)
    fields = {
        "ProductName": "Prophet",
        "ProductVersion": version,
        "FileDescription": "Prophet",
        "FileVersion": version,
        "OriginalFilename": f"{program}.exe",
    }
    table = info.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*field) for field in fields.items()])
    languages = info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), languages])
