"""pbctool ecdsa, against OpenSSL."""

import contextlib
import itertools
import stat
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbctool.curves.ec.curves import ECC_CURVES, P256
from pbctool.curves.ec.standard import PrivateKey, Signature, key_from_der
from pbctool.curves.registry import ALL_ECC_CURVES
from pbctool.errors import UserError
from pbctool.keys import exchange
from pbctool.text import MIB, read_pieces
from support.commands import pbctool
from support.oracles import openssl, openssl_verifies
from support.samples import SAMPLES

every_curve = pytest.mark.parametrize("curve", ECC_CURVES.values(), ids=ECC_CURVES)
KEY = PrivateKey(P256, 12345)


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "message").write_bytes(b"21.5 C")
    (tmp_path / "other").write_bytes(b"21.5 C\n")


def ecdsa(*words):
    done = pbctool("ecdsa", *words)
    assert done.returncode == 0, done.stderr


@every_curve
def test_openssl_takes_our_keys_and_signatures(tmp_path, curve):
    ecdsa("create", "key", "--curve", curve.key)
    ecdsa("export", "key", "public")
    ecdsa("sign", "key", "message", "signature")
    assert stat.S_IMODE((tmp_path / "key").stat().st_mode) == 0o600
    assert f"OID: {curve.openssl_name}".encode() in openssl("pkey", "-in", "key", "-check", "-text")
    assert (tmp_path / "public").read_bytes() == openssl("pkey", "-in", "key", "-pubout")
    assert openssl_verifies("public", "message", "signature")
    assert not openssl_verifies("public", "other", "signature")


@every_curve
def test_we_take_openssl_keys_and_signatures(tmp_path, curve):
    openssl(
        "genpkey", "-algorithm", "EC", "-pkeyopt", f"ec_paramgen_curve:{curve.openssl_name}", "-out", "key"
    )
    openssl("pkey", "-in", "key", "-pubout", "-out", "public")
    openssl("dgst", "-sha256", "-sign", "key", "-out", "signature", "message")
    ecdsa("verify", "public", "message", "signature")
    done = pbctool("ecdsa", "verify", "public", "other", "signature")
    assert done.returncode == 1 and "without its last line break" in done.stderr
    ecdsa("convert", "signature", "hex", "--format", "hex", "--curve", curve.key)
    ecdsa("convert", "hex", "der", "--curve", curve.key)
    assert len((tmp_path / "hex").read_text().strip()) == 4 * curve.scalar_size
    assert (tmp_path / "der").read_bytes() == (tmp_path / "signature").read_bytes()


@pytest.mark.parametrize("curve", ALL_ECC_CURVES.values(), ids=ALL_ECC_CURVES)
def test_every_form_in_which_openssl_writes_a_key(tmp_path, curve):
    for secret in (1, curve.n - 1):
        key = PrivateKey(curve, secret)
        (tmp_path / "key").write_bytes(key.pem())
        assert key.public.point == curve.public_key(secret)
        for words, expected in (
            (["ec"], key),
            (["ec", "-no_public"], key),
            (["ec", "-outform", "DER"], key),
            (["ec", "-param_enc", "explicit"], key),
            (["pkey", "-text"], key),
            (["pkcs8", "-topk8", "-nocrypt", "-outform", "DER"], key),
            (["ec", "-pubout", "-conv_form", "compressed"], key.public),
            (["ec", "-pubout", "-outform", "DER"], key.public),
        ):
            (tmp_path / "form").write_bytes(openssl(*words, "-in", "key"))
            assert exchange.read_key(tmp_path / "form") == (expected, False), words


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_files_saved_again_by_an_editor_open(tmp_path, encoding):
    signature = KEY.sign(b"")
    (tmp_path / "key").write_text(
        "\n  " + KEY.pem().decode().replace("\n", " \n  "), encoding, newline="\r\n"
    )
    (tmp_path / "signature").write_text(signature.raw(P256).hex(":").upper() + "\n", encoding, newline="\r\n")
    assert exchange.read_private_key(tmp_path / "key") == KEY
    assert exchange.read_signature(tmp_path / "signature", P256) == signature


@pytest.mark.parametrize("curve", ALL_ECC_CURVES.values(), ids=ALL_ECC_CURVES)
def test_a_bare_public_key_as_programs_print_it(tmp_path, curve):
    key = PrivateKey(curve, 7).public
    raw = key.point[1:]
    for content in (
        raw,
        key.point,
        f"{raw.hex(' ').upper()} \r\n".encode(),
        f"Public key = 0x{key.point.hex()}\n".encode("utf-16"),
        f"{raw[: len(raw) // 2].hex()}\n{raw[len(raw) // 2 :].hex()}\n".encode(),
        f"uint8_t key[{len(raw)}] = {{ {', '.join(map(hex, raw))} }};".encode(),
    ):
        (tmp_path / "key").write_bytes(content)
        assert exchange.read_public_key(tmp_path / "key") == key
    (tmp_path / "key").write_text(curve.compress(curve.multiply(curve.generator, 7)).hex())
    assert exchange.read_public_key(tmp_path / "key", curve) == key


@every_curve
def test_a_bare_key_and_signature_verify_and_are_exported(tmp_path, curve):
    """The key starts as DER does. As in micro-ecc, r and s are no longer than a coordinate."""
    keys = (PrivateKey(curve, secret) for secret in itertools.count(1))
    key = next(key for key in keys if key.public.point[1] == 0x30)
    signature = key.sign(b"21.5 C")
    pair = b"".join(half.to_bytes(curve.field_size) for half in (signature.r, signature.s))
    (tmp_path / "key").write_text(key.public.point[1:].hex(" "))
    (tmp_path / "signature").write_text(pair.hex(" "))
    ecdsa("verify", "key", "message", "signature")
    ecdsa("export", "key", "public", "--curve", curve.key)
    assert (tmp_path / "public").read_bytes() == openssl("pkey", "-pubout", input=key.pem())


def test_der_that_ends_as_hex_would_is_still_der(tmp_path):
    signature = Signature(1, int.from_bytes(b"s=ab"))
    (tmp_path / "signature").write_bytes(signature.der())
    assert exchange.read_signature(tmp_path / "signature", P256) == signature


def test_a_message_of_many_pieces(tmp_path):
    (tmp_path / "key").write_bytes(KEY.pem())
    (tmp_path / "public").write_bytes(KEY.public.pem())
    message = b"a" * (MIB - 1) + b"\n" * (MIB + 2) + b"z"
    (tmp_path / "message").write_bytes(message)
    (tmp_path / "other").write_bytes(message + b"\r\n" * MIB)
    ecdsa("sign", "key", "message", "signature")
    assert openssl_verifies("public", "message", "signature")
    assert "without its last line break" in pbctool("ecdsa", "verify", "key", "other", "signature").stderr


def test_a_huge_or_endless_message_is_refused(tmp_path):
    (tmp_path / "key").write_bytes(KEY.pem())
    (tmp_path / "signature").write_bytes(KEY.sign(b"").der())
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(1 << 40)
    for words in (("sign", "key", "huge", "new"), ("verify", "key", "huge", "signature")):
        done = pbctool("ecdsa", *words)
        assert done.returncode == 1 and "is over 4096 MiB" in done.stderr
    assert not (tmp_path / "new").exists()
    with pytest.raises(UserError, match="is over 2 MiB"):
        list(read_pieces(Path("/dev/zero"), 2))


def test_each_bad_key_is_named(tmp_path):
    pem = KEY.pem()
    public = openssl("pkey", "-pubout", "-outform", "DER", input=pem)
    private = openssl("ec", "-outform", "DER", input=pem)
    (tmp_path / "key").write_bytes(pem)
    for content, message in (
        (b"", "no whole PEM key"),
        (pem[:-40], "no whole PEM key"),
        (pem.replace(b"MH", b"M?", 1), "not base64"),
        (b"-----BEGIN A-----" * 60_000, "no whole PEM key"),
        (KEY.public.point[:0:-1].hex().encode(), "x and y of no point on P-256"),
        (b"30" + bytes(KEY).hex()[2:].encode(), "32 bytes in hex, which are no public key"),
        (b"02" + KEY.public.point[1:33].hex().encode(), "Give --curve p256 or secp256k1"),
        (pem + pem, "holds 2 keys"),
        (public[:-1] + bytes([public[-1] ^ 1]), "not on its curve"),
        (private.replace(bytes(KEY), bytes(32)), "out of range"),
        (private.replace(bytes(KEY), P256.n.to_bytes(32)), "out of range"),
        (openssl("pkey", "-aes128", "-passout", "pass:word", input=pem), "is encrypted"),
        (openssl("ec", "-aes128", "-passout", "pass:word", input=pem), "is encrypted"),
        (openssl("req", "-x509", "-key", "key", "-subj", "/CN=a"), "of the kind CERTIFICATE"),
        (openssl("ecparam", "-name", "secp384r1", "-genkey"), "on the curve secp384r1"),
        (openssl("ecparam", "-name", "sect233k1", "-genkey"), "on another curve"),
        (openssl("genpkey", "-algorithm", "ed25519"), "on the curve Ed25519"),
        (openssl("genrsa", "1024"), "no unencrypted elliptic-curve key"),
        ((SAMPLES / "node-v1.key").read_bytes(), "holds SOK keys"),
        (b"# ours\n" + (SAMPLES / "authority-v1.key").read_bytes(), "is damaged"),
        ((SAMPLES / "master-v1.key").read_bytes(), "is a contiki-pbc master key"),
    ):
        (tmp_path / "bad").write_bytes(content)
        with pytest.raises(UserError, match=message):
            exchange.read_key(tmp_path / "bad")


def test_a_damaged_key_gives_no_other_exception():
    forms = [
        openssl("ec", "-outform", "DER", *words, input=KEY.pem())
        for words in ([], ["-param_enc", "explicit"], ["-pubout", "-conv_form", "compressed"])
    ]

    @settings(max_examples=300)
    @given(st.sampled_from(forms), st.integers(0, 400), st.binary(max_size=2))
    def check(form, at, replacement):
        at %= len(form)
        with contextlib.suppress(ValueError):
            assert key_from_der(form[:at] + replacement + form[at + 1 :]).curve == P256

    check()


def test_each_bad_signature_is_named(tmp_path):
    good = KEY.sign(b"21.5 C")
    (tmp_path / "key").write_bytes(KEY.public.pem())
    digest = int.from_bytes(openssl("dgst", "-sha256", "-binary", "message"))
    at_infinity = Signature(-digest * pow(KEY.secret, -1, P256.n) % P256.n, 1)
    for content, message in (
        (b"", "neither DER, nor r and s in 128 hex digits"),
        (good.der()[:-1], "neither DER"),
        (good.raw(P256).hex()[:-2].encode(), "neither DER"),
        (Signature(0, good.s).der(), "r or s is 0"),
        (Signature(good.r, P256.n).raw(P256), "the group's order or more"),
        (Signature(good.r, good.s + 1).der(), "is not a signature by key over message"),
        (at_infinity.der(), "is not a signature by key over message"),
    ):
        (tmp_path / "bad").write_bytes(content)
        done = pbctool("ecdsa", "verify", "key", "message", "bad")
        assert done.returncode == 1 and message in done.stderr


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "key").write_bytes(KEY.pem())
    for words in (("create", "key"), ("export", "key", "key"), ("sign", "key", "message", "key")):
        assert "already exists" in pbctool("ecdsa", *words).stderr
    assert (tmp_path / "key").read_bytes() == KEY.pem()
