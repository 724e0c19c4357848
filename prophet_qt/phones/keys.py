"""The secrets of an open table, and the owner-only file that carries them over a restart."""

import json
import os
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from ipaddress import ip_address
from pathlib import Path
from random import SystemRandom

from prophet_qt.storage import folders
from prophet_qt.storage.writing import write_atomically, writing

_FORMAT = {"format": "prophet-phones", "version": 2}
SECRET = re.compile("[0-9a-f]{32}")
CODE = re.compile("[0-9]{6}")


def new_secret() -> str:
    return os.urandom(16).hex()


def new_code() -> str:
    return f"{SystemRandom().randrange(10**6):06}"


@dataclass(frozen=True)
class Keys:
    address: str
    port: int
    secret: str = field(default_factory=new_secret, repr=False)  # in the QR code
    # Makes the questions of this game differ from those of any other, and from those before an undo.
    salt: str = field(default_factory=new_secret, repr=False)
    host: str = ""  # the id of the person whose phone runs the evening

    @property
    def authority(self) -> str:
        """As a browser writes it in the Host header."""
        host = f"[{self.address}]" if ":" in self.address else self.address
        return host if self.port == 80 else f"{host}:{self.port}"

    @property
    def link(self) -> str:
        """A browser never sends what follows the #, so the secret is in no request line."""
        return f"http://{self.authority}/#{self.secret}"


def path() -> Path:
    return folders.data() / "phones" / "table.json"


def remembered() -> Keys | None:
    """The table that was open when Prophet last ran. Without a sound file, people simply scan again."""
    try:
        match json.loads(path().read_bytes()):
            case {
                "format": "prophet-phones",
                "version": 2,
                "address": str(address),
                "port": int(port),
                "secret": str(secret),
                "salt": str(salt),
                "host": str(host),
            } if 0 < port < 65536 and all(SECRET.fullmatch(each) for each in (secret, salt)):
                if not ip_address(address).is_unspecified:
                    return Keys(address, port, secret, salt, host)
    except (OSError, ValueError, TypeError, RecursionError):
        pass
    return None


def remember(keys: Keys) -> None:
    file = path()
    with writing(file):
        folders.data().mkdir(parents=True, exist_ok=True)
        file.parent.mkdir(mode=0o700, exist_ok=True)
        file.touch(mode=0o600)  # the file that replaces it takes over its mode
    write_atomically(file, json.dumps(_FORMAT | asdict(keys)).encode())


def forget() -> None:
    with suppress(OSError):
        path().unlink()
