"""pbctool ca, and its files."""

import dataclasses
import stat

import pytest
from pbctool.curves.ec.curves import ECC_CURVES, P256, SECP160R1
from pbctool.curves.ec.standard import Signature
from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.schemes.ecmqv import Authority, Credentials
from pbctool.schemes.randomness import new_key
from support.commands import pbctool
from support.oracles import openssl, openssl_verifies
from support.samples import SAMPLES

ADDRESS = "0101010001741200"
AUTHORITY, NODE = SAMPLES / "authority-v1.key", SAMPLES / "node-ecmqv-v1.key"


def test_issued_keys_are_private_new_and_never_overwritten(tmp_path):
    authority, node, again = (tmp_path / name for name in ("ca.key", f"{ADDRESS}.key", "again.key"))
    assert pbctool("ca", "create", authority).returncode == 0
    assert pbctool("ca", "issue", authority, ADDRESS, "--generation", 7, cwd=tmp_path).returncode == 0
    assert pbctool("ca", "issue", authority, ADDRESS, "-o", again).returncode == 0
    before = {path: path.read_bytes() for path in (authority, node, again)}
    for words in (("create", authority), ("issue", authority, ADDRESS)):
        assert "already exists" in pbctool("ca", *words, cwd=tmp_path).stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert {stat.S_IMODE(path.stat().st_mode) for path in before} == {0o600}
    issuer, record = files.read_centre(authority, Authority), files.read_node(node)
    assert (record.curve, record.simulated) == (P256, False)
    assert bytes(record.identity) == issuer.domain + bytes.fromhex(ADDRESS) + b"\0\7"
    assert Credentials.of(record).authority == issuer.key.public
    assert Credentials.of(record).key != Credentials.of(files.read_node(again)).key
    assert bytes(issuer.key).hex() not in node.read_text()


@pytest.mark.parametrize("curve", ECC_CURVES.values(), ids=ECC_CURVES)
def test_openssl_keys_go_in_and_openssl_verifies_the_certificate(tmp_path, curve):
    for name in ("ca.pem", "mote.pem"):
        openssl("ecparam", "-name", curve.openssl_name, "-genkey", "-out", tmp_path / name)
    done = pbctool("ca", "create", "ca.key", "--key", "ca.pem", cwd=tmp_path)
    assert (done.returncode, "legacy" in done.stderr) == (0, curve.field_size < 32)
    assert pbctool("ca", "issue", "ca.key", ADDRESS, "--key", "mote.pem", cwd=tmp_path).returncode == 0
    assert pbctool("ecdsa", "export", "ca.key", "ca.pub", cwd=tmp_path).returncode == 0
    assert (tmp_path / "ca.pub").read_bytes() == openssl("pkey", "-in", tmp_path / "ca.pem", "-pubout")
    assert pbctool("ecdsa", "export", f"{ADDRESS}.key", "out.pem", "--private", cwd=tmp_path).returncode == 0
    assert openssl("pkey", "-in", tmp_path / "out.pem") == openssl("pkey", "-in", tmp_path / "mote.pem")

    record = files.read_node(tmp_path / f"{ADDRESS}.key")
    certificate, size = Credentials.of(record).certificate, 2 * curve.scalar_size
    point = openssl("pkey", "-in", tmp_path / "mote.pem", "-pubout", "-outform", "DER")[
        -1 - 2 * curve.field_size :
    ]
    assert certificate[:-size] == b"PBCC\1" + bytes([curve.id]) + bytes(record.identity) + point
    (tmp_path / "body").write_bytes(certificate[:-size])
    (tmp_path / "signature").write_bytes(Signature.from_raw(certificate[-size:]).der())
    assert openssl_verifies(*(tmp_path / name for name in ("ca.pub", "body", "signature")))


def test_bad_input_is_named(tmp_path):
    authority = files.read_centre(AUTHORITY, Authority)
    (tmp_path / "own.pem").write_bytes(authority.key.pem())
    (tmp_path / "public.pem").write_bytes(authority.key.public.pem())
    (tmp_path / "legacy.pem").write_bytes(new_key(SECP160R1).pem())
    for words, message in (
        (["issue", SAMPLES / "master-v1.key", ADDRESS], "is a contiki-pbc master key, not"),
        (["issue", AUTHORITY, ADDRESS, "--generation", -1], "from 0 to 65535"),
        (
            ["issue", AUTHORITY, ADDRESS, "--key", "legacy.pem"],
            "is on secp160r1, and the authority's on P-256",
        ),
        (["issue", AUTHORITY, ADDRESS, "--key", "own.pem"], "never be on a mote"),
        (["create", "ca.key", "--key", "public.pem"], "a private one is needed"),
        (["create", "ca.key", "--key", "legacy.pem", "--curve", "p256"], "is on secp160r1, not P-256"),
        (["create", "ca.key", "--key", AUTHORITY], "simulation's seed"),
    ):
        done = pbctool("ca", *words, cwd=tmp_path)
        assert done.returncode == 1 and message in done.stderr
    assert not list(tmp_path.glob("*.key"))


def test_the_frozen_samples_open_and_are_written_the_same(tmp_path):
    authority, record = files.read_centre(AUTHORITY, Authority), files.read_node(NODE)
    assert authority.issue(bytes.fromhex(ADDRESS), Credentials.of(record).key, 258) == record
    files.write_centre(tmp_path / AUTHORITY.name, authority)
    files.write_node(tmp_path / NODE.name, record)
    assert all(path.read_text() == (SAMPLES / path.name).read_text() for path in tmp_path.iterdir())


def test_a_node_key_whose_parts_do_not_belong_together_is_refused(tmp_path):
    record = files.read_node(NODE)
    good = Credentials.of(record)
    for name, change, message in (
        ("key", {"key": new_key(P256)}, "not for its identity and key"),
        ("authority", {"authority": Authority.create(new_key(P256)).key.public}, "not from its authority"),
    ):
        field = bytes(dataclasses.replace(good, **change))
        files.write_node(tmp_path / name, dataclasses.replace(record, private_key=field))
        with pytest.raises(UserError, match=message):
            files.read_node(tmp_path / name)
