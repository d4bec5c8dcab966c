"""Issuing from a list, the inventory, and signing notices."""

import datetime
import functools
import os
import resource
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from pbctool import peers
from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.keys.inventory import Inventory
from pbctool.keys.notice_file import read_notice, write_notice
from pbctool.schemes.notice import Notice
from pbctool.schemes.sok import MasterKey
from support.commands import PBCTOOL
from support.fleets import Office, address
from support.samples import SAMPLES

both_schemes = pytest.mark.parametrize("command", ["kgc", "ca"])


def notice_in(path, key_file):
    record = files.read_node(key_file)
    notice = read_notice(path, record.identity.domain, functools.partial(record.scheme.is_signed, record))
    return notice.number, {each.hex(): generation for each, generation in notice.revoked.items()}


def states(office):
    return [(each["address"], each["generation"], each["revoked"]) for each in office.listed()]


def key_files(office):
    return {path.name: path.read_bytes() for path in (office.folder / "keys").glob("*.key")}


@both_schemes
def test_from_first_keys_through_a_theft_to_new_keys(tmp_path, command):
    office, today = Office(tmp_path, command), datetime.date.today().isoformat()
    office.issue([1, 2, 3])
    assert files.read_node(office.key_file(2)).identity.address.hex() == address(2)
    second = office.listed()[1]
    assert second.pop("issued") >= today
    assert second == {
        "address": address(2),
        "generation": 0,
        "name": None,
        "revoked": False,
        "revoked_on": None,
        "file": str(office.key_file(2).resolve()),
        "columns": {"place": "Room 2"},
    }

    office.run("revoke", address(2), "-o", "theft.notice")
    assert notice_in(tmp_path / "theft.notice", office.key_file(1)) == (1, {address(2): 0})
    for secret in office.inventory, tmp_path / "theft.notice", tmp_path / "keys":
        assert secret.stat().st_mode & 0o077 == 0

    before = key_files(office)
    assert "never issued again. If you have it back, issue generation 1" in office.refusal(
        "issue", address(2)
    )
    assert "line 3: Generation 0 of" in office.refusal(
        "issue", "--from", office.write_list([4, 2]), "-o", "keys"
    )
    assert key_files(office) == before and not (tmp_path / f"{address(2)}.key").exists()

    office.run("issue", address(2), "--generation", 1)
    assert states(office) == [
        (address(1), 0, False),
        (address(2), 0, True),
        (address(3), 0, False),
        (address(2), 1, False),
    ]
    # It takes the highest generation, and a notice repeats all before it.
    office.run("revoke", address(3))
    office.run("revoke", address(2))
    assert notice_in(tmp_path / "3.notice", office.key_file(1)) == (3, {address(2): 1, address(3): 0})
    assert "unchanged notice 3" in office.run("revoke", address(2), "-o", "copy").stdout
    assert (tmp_path / "copy").read_bytes() == (tmp_path / "3.notice").read_bytes()
    assert "already exists" in office.refusal("revoke", address(1), "-o", "copy")
    assert states(office)[0] == (address(1), 0, False)


@pytest.mark.parametrize(
    ("command", "centre", "node"), [("kgc", "master", "node"), ("ca", "authority", "node-ecmqv")]
)
def test_the_released_keys_need_no_inventory_and_can_join_one(tmp_path, command, centre, node):
    office, sample = Office(tmp_path, command, SAMPLES / f"{centre}-v1.key"), SAMPLES / f"{node}-v1.key"
    office.run("issue", address(1))
    assert office.listed() == [] and len(list(tmp_path.iterdir())) == 2

    who = files.read_node(sample).identity
    name = f"{who.address.hex()}.{who.generation}.key"
    (tmp_path / "keys").mkdir()
    shutil.copy(sample, tmp_path / "keys" / name)
    (tmp_path / "old.csv").write_text(f"address,generation\n{who.address.hex()},{who.generation}\n")
    assert "Issued 0 key file(s)" in office.run("issue", "--from", "old.csv", "-o", "keys").stdout
    assert key_files(office) == {name: sample.read_bytes()}

    assert "has no keys for" in office.run("revoke", address(1)).stderr
    assert notice_in(tmp_path / "1.notice", sample) == (1, {address(1): 0})
    assert states(office) == [(who.address.hex(), who.generation, False), (address(1), 0, True)]
    assert office.master.read_bytes() == (SAMPLES / f"{centre}-v1.key").read_bytes()


def test_the_frozen_inventory(tmp_path):
    office = Office(tmp_path, sample=SAMPLES / "master-v1.key")
    domain = files.read_centre(office.master, MasterKey).domain
    shutil.copy(SAMPLES / "inventory-v1.sqlite", tmp_path / f"{domain.hex()}.inventory")
    kept, stolen, server = office.listed()
    assert (kept["columns"], kept["issued"], kept["revoked"]) == ({"room": "Küche"}, "2026-12-30", False)
    assert (stolen["address"], stolen["generation"], stolen["revoked_on"]) == (
        "0a0b0c0d0e0f1011",
        2,
        "2026-12-30",
    )
    assert (server["name"], server["file"]) == ("gateway", str(tmp_path.resolve() / "gateway.key"))
    office.run("revoke", stolen["address"])
    assert (tmp_path / "1.notice").read_text() == (SAMPLES / "notice-v1.txt").read_text()


def test_a_bad_list_or_a_file_in_the_way_leaves_nothing_behind(tmp_path):
    office = Office(tmp_path)
    assert "line 4: " in office.refusal("issue", "--from", office.write_list([1, 2, 1]), "-o", "keys")
    assert not (tmp_path / "keys").exists()
    (tmp_path / "keys").mkdir()
    shutil.copy(SAMPLES / "node-v1.key", office.key_file(2))
    assert "is in the way" in office.refusal("issue", "--from", office.write_list([1, 2]), "-o", "keys")
    office.issue([4])
    assert "already exists" in office.refusal("issue", address(2), "-o", office.key_file(2))
    assert "Cannot create" in office.refusal("issue", address(3), "-o", "absent/3.key")
    assert len(key_files(office)) == 2 and states(office) == [(address(4), 0, False)]


def test_the_users_text_stays_text(tmp_path):
    office, note = Office(tmp_path), "\x1b[2J'); DROP TABLE keys; -- [bold]\n=1+1"
    (tmp_path / "motes.csv").write_text(f'address,note\n{address(1)},"{note}"\n')
    office.run("issue", "--from", "motes.csv")
    assert office.listed()[0]["columns"] == {"note": note}
    assert (
        office.run("list")
        .stdout.splitlines()[1]
        .endswith(r"note: \x1b[2J'); DROP TABLE keys; -- [bold]\n=1+1")
    )


def test_the_list_prints_on_a_terminal_that_has_only_ascii(tmp_path):
    office = Office(tmp_path)
    (tmp_path / "motes.csv").write_text(f"address,room\n{address(1)},Küche\n", "utf-8")
    office.run("issue", "--from", "motes.csv")
    assert r"room: K\xfcche" in office.attempt("list", env=os.environ | {"PYTHONIOENCODING": "ascii"}).stdout


def test_1000_motes_take_under_two_minutes_and_an_interruption_loses_nothing(tmp_path):
    office, start = Office(tmp_path), time.monotonic()
    words = "kgc", "issue", office.master, "--from", office.write_list(range(1, 1001)), "-o", "keys"
    for stop, after in (signal.SIGKILL, 100), (signal.SIGINT, 200):
        command = [*PBCTOOL, *words]
        with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
            assert f"{after} of 1000\n" in iter(process.stderr.readline, "")
            process.send_signal(stop)
        kept = key_files(office)
        assert after <= len(kept) < 1000
        assert {f"{each['address']}.key" for each in office.listed()} == kept.keys()
    done = office.issue(range(1, 1001))
    print(f"1,000 motes in {time.monotonic() - start:.0f} s, with two interruptions")
    assert time.monotonic() - start < 120
    assert "900 of 1000" in done.stderr and kept.items() < key_files(office).items()
    assert states(office) == [(address(number), 0, False) for number in range(1, 1001)]
    assert files.read_node(office.key_file(1000)).identity.address.hex() == address(1000)


def test_commands_at_once_lose_nothing(tmp_path):
    office = Office(tmp_path, "ca", SAMPLES / "authority-v1.key")
    lists = [office.write_list(range(first, first + 60), f"{first}.csv") for first in (1, 31)]
    commands = [("issue", "--from", name, "-o", "keys") for name in lists]
    commands += [("revoke", address(number), "-o", f"{number}.notice") for number in range(101, 105)]
    with ThreadPoolExecutor(len(commands)) as pool:
        list(pool.map(lambda words: office.run(*words), commands))
    assert sorted(states(office)) == [(address(n), 0, n > 100) for n in (*range(1, 91), *range(101, 105))]
    assert len(key_files(office)) == 90
    notices = sorted(notice_in(path, office.key_file(1)) for path in tmp_path.glob("*.notice"))
    assert [(number, len(revoked)) for number, revoked in notices] == [(n, n) for n in range(1, 5)]


def test_a_full_disk_loses_nothing(tmp_path):
    office = Office(tmp_path, "ca")
    office.issue([1, 2])
    before, words = (
        (office.listed(), key_files(office)),
        ("--from", office.write_list(range(1, 200)), "-o", "keys"),
    )

    def limit_files_to(size):
        return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}

    for size in 0, 2000, office.inventory.stat().st_size:
        assert "inventory" in office.refusal("issue", *words, **limit_files_to(size))
        assert (office.listed(), key_files(office)) == before
    assert "inventory" in office.refusal("revoke", address(1), **limit_files_to(100))
    assert (office.listed(), key_files(office)) == before and not list(tmp_path.glob("*.notice"))
    assert "The inventory has notice 1" in office.refusal("revoke", address(1), "-o", "absent/theft")
    office.run("revoke", address(1))
    assert notice_in(tmp_path / "1.notice", office.key_file(2)) == (1, {address(1): 0})


def test_a_damaged_inventory_is_refused_and_a_lost_one_goes_on_from_the_latest_notice(tmp_path):
    office = Office(tmp_path, "ca")
    office.issue([1, 2, 3])
    office.run("revoke", address(1))
    inventory, whole = office.inventory, office.inventory.read_bytes()
    for content in (
        b"",
        whole[:1500],
        b"address\n" * 200,
        whole.replace(b"PBCN\1", b"PBCN\2"),
        (SAMPLES / "inventory-v1.sqlite").read_bytes(),
    ):
        inventory.write_bytes(content)
        assert inventory.name in office.refusal("issue", address(1))
        assert inventory.read_bytes() == content
    inventory.unlink()
    assert "for the key domain" in office.refusal("revoke", address(2), "--after", SAMPLES / "notice-v1.txt")
    office.run("revoke", address(2), "--after", "1.notice")
    assert notice_in(tmp_path / "2.notice", office.key_file(3)) == (2, {address(1): 0, address(2): 0})


def test_the_limits_say_what_to_do(tmp_path):
    office = Office(tmp_path)
    assert "37 of at most 37" in office.run("revoke", *map(address, range(1, 38))).stdout
    assert "Create a new key for the network" in office.refusal("revoke", address(38))
    assert Inventory(office.inventory).latest_notice().number == 1
    master = files.read_centre(office.master, MasterKey)
    write_notice(tmp_path / "last", Notice.signed(master, 255, bytes(16), {bytes.fromhex(address(1)): 0}))
    assert "All 255 notices" in office.refusal("revoke", address(1), "--generation", 1, "--after", "last")


def test_a_new_master_key_under_an_old_name_starts_afresh(tmp_path):
    office = Office(tmp_path)
    office.run("revoke", address(1))
    office.master.unlink()
    office.run("create")
    office.issue([1])
    assert states(office) == [(address(1), 0, False)]


def test_a_server_takes_a_notice_and_can_be_revoked(tmp_path):
    office = Office(tmp_path)
    office.run("revoke", address(1), peers.named("old").address.hex())
    office.run("issue", "--name", "gateway")
    assert office.listed()[0]["name"] == "gateway"
    assert "never issued again" in office.refusal("issue", "--name", "old")
    keyring, text = peers.Keyring(tmp_path / "gateway.key"), (tmp_path / "1.notice").read_text()

    latest = Inventory(office.inventory).latest_notice()
    write_notice(tmp_path / "forged", Notice(**vars(latest) | {"number": 2}))
    (tmp_path / "cut").write_text(text.replace("PBCN 0020", "0020"))
    (tmp_path / "typo").write_text(text[:-9] + "deadbeef")
    for name, said in (
        ("forged", "is forged"),
        ("cut", "offset 0020 is missing"),
        ("typo", "fails its check"),
        ("master.key", "is no revocation notice"),
    ):
        with pytest.raises(UserError, match=said):
            keyring.take_notice(tmp_path / name)
    assert not keyring.is_revoked(peers.mote(address(1)))

    (tmp_path / "mailed").write_text(f"Here it is:\n\n{text.upper()}".replace("\n", " \r\n"), "utf-16")
    keyring.take_notice(tmp_path / "mailed")
    assert [keyring.is_revoked(peers.mote(address(1), generation)) for generation in (0, 1)] == [True, False]
