"""The page's own cryptography is held to the RFCs' vectors and to PyNaCl. It runs in Node here."""

import json
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest
from nacl import bindings

from prophet_qt.assets import RESOURCES
from prophet_qt.phones.cipher import Forgery, KeyPair, Lane
from tests.browsers.equipment import installed

NINE = "09" + "00" * 31
ALICE = "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a"
BOB = "5dab087e624a8a4b79e17f8b83800ee66f3bb1292618b6fd1c2f8b27ff88e0eb"
ALICE_PUBLIC = "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a"
BOB_PUBLIC = "de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f"
SHARED = "4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742"
RFC_7748 = {
    (
        "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4",
        "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
    ): "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552",
    (
        "4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d",
        "e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493",
    ): "95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957",
    (NINE, NINE): "422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079",
    (ALICE, NINE): ALICE_PUBLIC,
    (BOB, NINE): BOB_PUBLIC,
    (ALICE, BOB_PUBLIC): SHARED,
    (BOB, ALICE_PUBLIC): SHARED,
}
SUNSCREEN = (
    b"Ladies and Gentlemen of the class of '99: If I could offer you only one tip for the future, "
    b"sunscreen would be it."
).hex()
RFC_8439 = {
    ("chacha20", bytes(range(32)).hex(), 1, "000000090000004a00000000", "00" * 64): (  # 2.3.2
        "10f1e7e4d13b5915500fdd1fa32071c4c7d1f4c733c068030422aa9ac3d46c4e"
        "d2826446079faa0914c2d705d98b02a2b5129cd1de164eb9cbd083e8a2503c4e"
    ),
    (  # 2.5.2
        "poly1305",
        "85d6be7857556d337f4452fe42d506a80103808afb0db2fd4abff6af4149f51b",
        b"Cryptographic Forum Research Group".hex(),
    ): "a8061dc1305136c6c22b8baf0c0127a9",
    ("poly1305", "02" + "00" * 31, "ff" * 16): "03" + "00" * 15,  # A.3, 5: the last reduction
    ("poly1305", "02" + "00" * 15 + "ff" * 16, "02" + "00" * 15): "03" + "00" * 15,  # A.3, 6: the sum overflows
    ("encrypt", bytes(range(128, 160)).hex(), "070000004041424344454647", SUNSCREEN, "50515253c0c1c2c3c4c5c6c7"): (
        "d31a8d34648e60db7b86afbc53ef7ec2a4aded51296e08fea9e2b5a736ee62d63dbea45e8ca9671282fafb69da92728b"  # 2.8.2
        "1a71de0a9e060b2905d6a5b67ecd3b3692ddbd7f2d778b8c9803aee328091b58fab324e4fad675945585808b4831d7bc"
        "3ff4def08e4b7a9de576d26586cec64b6116"
        "1ae10b594f09e26a7e902ecbd0600691"
    ),
}


@pytest.fixture
def check_page(tmp_path):
    installed("node")
    for file in (RESOURCES / "phone/chacha.js", RESOURCES / "phone/x25519.js", Path(__file__).parent / "vectors.mjs"):
        shutil.copy(file, tmp_path)
    (tmp_path / "package.json").write_text('{"type": "module"}')

    def check(expected):
        command, calls = ["node", tmp_path / "vectors.mjs"], json.dumps(list(expected))
        answers = subprocess.run(command, input=calls, capture_output=True, text=True, check=True).stdout
        assert dict(zip(expected, json.loads(answers), strict=True)) == expected

    return check


def test_the_page_gives_the_rfcs_vectors(check_page):
    check_page({("x25519", *given): result for given, result in RFC_7748.items()} | RFC_8439)


def test_the_page_agrees_with_pynacl_and_notices_every_change(check_page):
    rng, expected, prime = Random(1), {}, 2**255 - 19
    unreduced = [number.to_bytes(32, "little") for number in (prime + 2, prime + 18, 2**256 - 1)]
    for point in unreduced + [rng.randbytes(32) for _ in range(30)]:
        scalar = rng.randbytes(32)
        expected["x25519", scalar.hex(), point.hex()] = bindings.crypto_scalarmult(scalar, point).hex()
    for length in (*range(131), 1024, 20_000):
        key, nonce, text, extra = (rng.randbytes(size) for size in (32, 12, length, rng.choice([0, 5, 16])))
        sealed = bindings.crypto_aead_chacha20poly1305_ietf_encrypt(text, extra, nonce, key)
        changed = (int.from_bytes(sealed) ^ 1 << rng.randrange(8 * len(sealed))).to_bytes(len(sealed))
        expected["encrypt", key.hex(), nonce.hex(), text.hex(), extra.hex()] = sealed.hex()
        for given, result in ((sealed, text.hex()), (changed, "forged"), (sealed[:-1], "forged"), (b"", "forged")):
            expected["decrypt", key.hex(), nonce.hex(), given.hex(), extra.hex()] = result
    check_page(expected)


def pair():
    phone, computer = KeyPair(), KeyPair()
    return phone.agree(computer.public), computer.agree(phone.public)


def test_a_message_fits_once_and_only_where_it_belongs():
    (phone, computer), (_, stranger) = pair(), pair()
    first, second = phone.seal(Lane.SAY, b"ping"), phone.seal(Lane.SAY, b"ping")
    assert first != second
    for reader, lane, sealed in (
        (stranger, Lane.SAY, first),
        (computer, Lane.POLL, first),
        (computer, Lane.SAY, second),
    ):
        with pytest.raises(Forgery):
            reader.unseal(lane, sealed)
    assert computer.unseal(Lane.SAY, first) == b"ping"
    with pytest.raises(Forgery):
        computer.unseal(Lane.SAY, first)
    assert computer.unseal(Lane.SAY, second) == b"ping"


@pytest.mark.parametrize("public", [b"", bytes(31), bytes(33), bytes(32), b"\x01" + bytes(31)])
def test_a_key_that_would_hide_nothing_is_refused(public):
    with pytest.raises(Forgery):
        KeyPair().agree(public)
