"""pbctool kgc, and its files."""

import dataclasses
import ipaddress
import json
import os
import stat
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.keys.records import parse_address
from pbctool.schemes import sok
from pbctool.schemes.sok import MasterKey
from support.commands import pbctool
from support.samples import SAMPLES

ADDRESS = "0101010001741200"


@pytest.fixture
def master(tmp_path):
    assert pbctool("kgc", "create", tmp_path / "master.key").returncode == 0
    return tmp_path / "master.key"


def test_issued_keys_are_private_and_work(master, tmp_path):
    assert (
        pbctool("kgc", "issue", master, "0101.0100.0174.1200", "--generation", 7, cwd=tmp_path).returncode
        == 0
    )
    node = tmp_path / f"{ADDRESS}.key"
    assert sorted(tmp_path.iterdir()) == [node, master]
    assert {stat.S_IMODE(path.stat().st_mode) for path in (master, node)} == {0o600}
    centre, record = files.read_centre(master, MasterKey), files.read_node(node)
    assert bytes(record.identity) == centre.domain + bytes.fromhex(ADDRESS) + b"\0\7"
    assert record.private_key == sok.private_key(centre.curve, centre.secret, bytes(record.identity))
    assert not record.simulated
    assert f"{centre.secret:x}" not in node.read_text()


def test_master_keys_differ_and_a_legacy_curve_is_named(master, tmp_path):
    done = pbctool("kgc", "create", tmp_path / "other.key", "--curve", "bn158")
    assert "legacy" in done.stderr
    one, other = files.read_centre(master, MasterKey), files.read_centre(tmp_path / "other.key", MasterKey)
    assert (
        one.domain != other.domain and one.admission_key != other.admission_key and one.secret != other.secret
    )


def test_nothing_is_overwritten(master):
    before = master.read_bytes()
    for words in (("create", master), ("issue", master, ADDRESS, "-o", master)):
        done = pbctool("kgc", *words)
        assert done.returncode == 1 and "already exists" in done.stderr
    assert master.read_bytes() == before
    assert list(master.parent.iterdir()) == [master]


def test_a_failed_write_leaves_no_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(UserError, match="No space left"):
        files.write_centre(tmp_path / "master.key", files.read_centre(SAMPLES / "master-v1.key", MasterKey))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["issue", SAMPLES / "master-v1.key", "0101"], "not a link-layer address"),
        (["issue", SAMPLES / "master-v1.key", "0" * 16], "all zeros"),
        (["issue", SAMPLES / "master-v1.key", ADDRESS, "--generation", 65536], "from 0 to 65535"),
        (["issue", SAMPLES / "node-v1.key", ADDRESS], "is a contiki-pbc node key, not"),
        (["issue", SAMPLES / "scenario-v1.toml", ADDRESS], "is no contiki-pbc master key"),
        (["issue", "absent.key", ADDRESS], "Cannot read absent.key"),
        (["create", "absent/master.key"], "Cannot create"),
        (["create", "master.key", "--curve", "bn256"], "bn254"),
    ],
)
def test_bad_input_is_named(tmp_path, words, message):
    done = pbctool("kgc", *words, cwd=tmp_path)
    assert done.returncode and message in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "text",
    [
        "0012740100100101",
        " 0x0012740100100101\r\n",
        "0012.7401.0010.0101",
        "0012:7401:0010:0101",
        "00:12:74:01:00:10:01:01",
        "00-12-74-01-00-10-01-01",
        "00 12  74 01 00 10 01 01",
        "fe80::212:7401:10:101",
        "[FE80::212:7401:10:101%tun0]",
        "fe80:0:0:0:0212:7401:0010:0101/64",
    ],
)
def test_each_way_to_write_an_address(text):
    assert parse_address(text).hex() == "0012740100100101"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("fd00::212:7401:10:101", "need not come from the link-layer one"),
        ("fd00:1:2:3:212:74:10:11", "need not come from the link-layer one"),
        ("fe80:212:7401:10:101", "not a link-layer address"),
        ("193.12.0.0.0.10.100.200", "not a link-layer address"),
        ("", "not a link-layer address"),
        ("0000.0000.0000.0000", "all zeros"),
        ("fe80::200:0:0:0", "all zeros"),
    ],
)
def test_what_is_no_motes_address(text, message):
    with pytest.raises(UserError, match=message):
        parse_address(text)


@given(st.lists(st.sampled_from([0, 1, 2, 0x10, 0x74, 0xFF]), min_size=8, max_size=8).map(bytes).filter(any))
def test_a_link_local_address_gives_the_address_that_it_was_made_from(address):
    made = b"\xfe\x80" + bytes(6) + bytes([address[0] ^ 2]) + address[1:]
    assert parse_address(str(ipaddress.IPv6Address(made))) == address


@pytest.mark.parametrize("address", ["c10c000000000000", "0000000000000cc1", "c10c000000000007"])
def test_the_address_that_all_new_z1s_share_draws_a_warning(tmp_path, address):
    done = pbctool("kgc", "issue", SAMPLES / "master-v1.key", address, cwd=tmp_path)
    assert done.returncode == 0 and ("Every Z1" in done.stderr) != address.endswith("7")


def test_a_number_of_thousands_of_digits_is_damage(tmp_path):
    (tmp_path / "master.key").write_text("1" * 5000)
    with pytest.raises(UserError, match="is damaged"):
        files.read_centre(tmp_path / "master.key", MasterKey)


INTERRUPTED_START = """
import os, signal, sys
def interrupt(event, arguments):
    if event == "import" and arguments[0] == "pbctool.keys":
        os.kill(os.getpid(), signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(interrupt)
from pbctool.cli import main
sys.exit(main())
"""


def test_ctrl_c_at_start_up_ends_quietly(tmp_path):
    command = [sys.executable, "-c", INTERRUPTED_START, "kgc", "create", "master.key"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")
    assert not list(tmp_path.iterdir())


def test_the_frozen_samples_open_and_are_written_the_same(tmp_path):
    master, record = (
        files.read_centre(SAMPLES / "master-v1.key", MasterKey),
        files.read_node(SAMPLES / "node-v1.key"),
    )
    assert master.issue(bytes.fromhex(ADDRESS), 258) == record
    files.write_centre(tmp_path / "master-v1.key", master)
    files.write_node(tmp_path / "node-v1.key", record)
    assert all(path.read_text() == (SAMPLES / path.name).read_text() for path in tmp_path.iterdir())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_key_file_saved_again_by_an_editor_opens(tmp_path, encoding):
    (tmp_path / "copy").write_text((SAMPLES / "master-v1.key").read_text(), encoding, newline="\r\n")
    assert files.read_centre(tmp_path / "copy", MasterKey) == files.read_centre(
        SAMPLES / "master-v1.key", MasterKey
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"secret": "01" * 32}, "damaged"),
        ({"simulated": False}, "damaged"),
        ({"version": 2}, "later pbctool"),
    ],
)
def test_a_changed_master_key_is_refused(tmp_path, change, message):
    (tmp_path / "copy").write_text(json.dumps(json.loads((SAMPLES / "master-v1.key").read_text()) | change))
    with pytest.raises(UserError, match=message):
        files.read_centre(tmp_path / "copy", MasterKey)


def test_a_node_key_with_the_wrong_points_is_refused(tmp_path):
    master = files.read_centre(SAMPLES / "master-v1.key", MasterKey)
    record, other = master.issue(bytes(8)), master.issue(b"\1" * 8)
    for name, key, message in (
        ("swapped", other.private_key, "not issued for this identity"),
        ("off", record.private_key[:-1] + bytes([record.private_key[-1] ^ 1]), "not on the curve"),
    ):
        files.write_node(tmp_path / name, dataclasses.replace(record, private_key=key))
        with pytest.raises(UserError, match=message):
            files.read_node(tmp_path / name)
