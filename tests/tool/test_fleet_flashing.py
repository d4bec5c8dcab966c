"""Notices in flashed images, and updates, on a stand-in image that is laid out as an MSP430's."""

import io
import shutil
import subprocess

import pytest
from intelhex import IntelHex
from pbctool.keys import files
from pbctool.keys.inventory import Inventory
from support.commands import pbctool
from support.fleets import Office, address

START = 0x4000
WITH_NOTICES = {"seed": 1024, "notice": 1024, "keys": 512, "code": 3000}
WITHOUT = {"seed": 1024, "keys": 254, "code": 3000}


def image(folder, sizes, code=0x43):
    source, places, at = '.section .pbc_info,"a"\n.ascii "PBCI\\1\\1\\1\\3"\n', [], START
    for name, size in sizes.items():
        source += f'.section .pbc_{name},"a"\n.fill {size}, 1, {code if name == "code" else 0xFF}\n'
        places.append(f"--section-start=.pbc_{name}={at:#x}")
        at += size
    flags = f"-Wl,{','.join(places)},--section-start=.pbc_info={at:#x},-e0,--build-id=none"
    command = ["cc", "-xassembler", "-", "-nostdlib", "-static", flags, "-o", folder / f"app-{code}"]
    subprocess.run(command, input=source, text=True, check=True)
    return folder / f"app-{code}"


def flashed(*words, **options):
    done = pbctool("flash", *words, "--", "cat", "{}", **options)
    assert done.returncode == 0, done.stderr
    return IntelHex(io.StringIO(done.stdout))


def refusal(*words):
    done = pbctool("flash", *words, "--", "cat", "{}")
    assert (done.returncode, done.stdout) == (1, "")
    return done.stderr


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    """Mote 2 was stolen, and mote 3 was stolen and came back."""
    office = Office(tmp_path_factory.mktemp("office"))
    office.issue([1, 2, 3])
    office.run("revoke", address(2), address(3))
    office.run("issue", address(3), "--generation", 1)
    return office


def test_every_later_image_has_the_notice(office, tmp_path):
    notice, key = bytes(Inventory(office.inventory).latest_notice()), office.key_file(1)
    app = image(tmp_path, WITH_NOTICES)
    assert flashed(app, "--key", key, "--format", "ihex").gets(START + 1024, 1024) == notice.ljust(
        1024, b"\xff"
    )

    moved = shutil.copy(key, tmp_path)
    assert "gets no notice" in pbctool("flash", app, "--key", moved, "--", "true", "{}").stderr
    assert (
        flashed(app, "--key", moved, "--format", "ihex", cwd=office.folder).gets(START + 1024, len(notice))
        == notice
    )

    memory = flashed(
        image(tmp_path, WITHOUT), "--key", moved, "--inventory", office.inventory, "--format", "ihex"
    )
    assert memory.gets(START + 64, 25) == bytes.fromhex(f"{address(2)}00005231{address(3)}00005231ff")


def test_one_command_reflashes_from_the_inventory_with_a_new_seed(office, tmp_path):
    words = image(tmp_path, WITH_NOTICES), "--format", "ihex", "--inventory", office.inventory, "--mote"
    one, other = (flashed(*words, address(3)) for _ in range(2))
    assert one.gets(START + 2048, 254) == bytes(files.read_node(office.folder / f"{address(3)}.key"))
    assert one.gets(START + 10, 32) != other.gets(START + 10, 32)
    assert one.gets(START + 1024, 4) == b"PBCN"
    assert "is revoked" in refusal(*words, address(2))
    assert "is revoked" in refusal(words[0], "--key", office.key_file(3))
    assert "has no keys for" in refusal(*words, address(4))
    assert "--mote needs --inventory" in refusal(words[0], "--mote", address(1))

    shutil.copy(office.inventory, tmp_path)
    assert "which is gone" in refusal(
        words[0], "--inventory", tmp_path / office.inventory.name, "--mote", address(1)
    )
    (tmp_path / "other").mkdir()
    foreign = Office(tmp_path / "other")
    foreign.issue([1])
    assert "is for the key domain" in refusal(
        words[0], "--key", office.key_file(1), "--inventory", foreign.inventory
    )


@pytest.mark.msp430
@pytest.mark.parametrize(
    ("sizes", "gives_keys"), [(WITH_NOTICES, False), (WITH_NOTICES, True), (WITHOUT, True)]
)
def test_mspdebug_updates_the_code_and_leaves_what_the_mote_has_stored(office, tmp_path, sizes, gives_keys):
    keys = "--key", office.key_file(1)
    before = flashed(image(tmp_path, sizes), *keys, "--format", "ihex")
    before.write_hex_file(tmp_path / "before.hex")
    # The simulator's segments have 64 bytes.
    steps = (
        "prog before.hex",
        "erase segrange {start} {size} 64",
        "save_raw 0x4000 8192 erased",
        "load {}",
        "save_raw 0x4000 8192 after",
    )
    new = image(tmp_path, sizes | {"code": 3100}, 0x44)
    done = pbctool(
        "flash", new, "--update", *keys * gives_keys, "--", "mspdebug", "-n", "sim", *steps, cwd=tmp_path
    )
    assert done.returncode == 0, done.stderr
    stored = sum(sizes.values()) - sizes["code"]
    assert (tmp_path / "after").read_bytes()[: stored + 3100] == before.gets(START, stored) + b"\x44" * 3100
    assert set((tmp_path / "erased").read_bytes()[stored : stored + 3100]) == {0xFF}


def test_an_update_without_keys_holds_no_secret_and_one_that_would_lose_some_is_refused(office, tmp_path):
    assert flashed(image(tmp_path, WITH_NOTICES), "--update").minaddr() == START + 2560
    keys = "--key", office.key_file(1)
    assert "give --key or --mote" in refusal(image(tmp_path, WITHOUT), "--update")
    assert "give --signing-key" in refusal(image(tmp_path, WITHOUT | {"sign": 54}), "--update", *keys)
    assert "the seed follows the code" in refusal(
        image(tmp_path, dict(reversed(WITHOUT.items()))), "--update", *keys
    )
    assert "stores nothing" in refusal(image(tmp_path, {"code": 10}), "--update")
    assert "is Intel hex" in refusal(image(tmp_path, WITH_NOTICES), "--update", "--format", "elf")
