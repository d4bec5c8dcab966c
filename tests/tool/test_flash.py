"""pbctool flash, on a stand-in image with the reserved sections."""

import contextlib
import io
import random
import subprocess
from pathlib import Path

import pytest
from elftools.elf.elffile import ELFFile
from intelhex import IntelHex
from pbctool.curves.ec.curves import P256, SECP160R1
from pbctool.curves.tower.curves import BN158, BN254
from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.keys.image import Image
from pbctool.keys.intel_hex import flash_of, hex_of
from pbctool.keys.records import seed_record, signing_record
from pbctool.schemes.ecmqv import Authority
from pbctool.schemes.randomness import new_key
from pbctool.schemes.sok import MasterKey
from support.commands import pbctool
from support.samples import SAMPLES

SECTIONS = {
    ".pbc_info": 'const char info[8] __attribute__((section(".pbc_info"))) = "PBCI\\1\\1\\1";',
    ".pbc_keys": 'const char keys[254] __attribute__((section(".pbc_keys"))) = { -1 };',
    ".pbc_seed": 'const char seed[1024] __attribute__((section(".pbc_seed"))) = { -1 };',
}


ECC_SECTIONS = SECTIONS | {
    ".pbc_info": 'const char info[8] __attribute__((section(".pbc_info"))) = "PBCI\\1\\2\\3\\3";',
    ".pbc_keys": 'const char keys[312] __attribute__((section(".pbc_keys"))) = { -1 };',
    ".pbc_sign": 'const char sign[54] __attribute__((section(".pbc_sign"))) = { -1 };',
}


def image(folder, without="", sections=SECTIONS):
    source = (
        "".join(text for name, text in sections.items() if name != without) + "int main(void) { return 0; }"
    )
    subprocess.run(["cc", "-xc", "-", "-o", folder / "app"], input=source, text=True, check=True)
    return folder / "app"


def key_file(folder, curve=BN254):
    files.write_node(folder / curve.key, MasterKey.create(curve).issue(bytes(8)))
    return folder / curve.key


def section(data, name):
    return ELFFile(io.BytesIO(data)).get_section_by_name(name)


def test_the_copy_has_the_keys_and_a_new_seed_and_is_then_gone(tmp_path):
    app, key, seeds = image(tmp_path), key_file(tmp_path), set()
    before = app.read_bytes()
    for _ in range(2):
        done = pbctool("flash", app, "--key", key, "--", "cp", "-v", "{}", tmp_path / "flashed")
        assert done.returncode == 0
        assert not Path(done.stdout.split("'")[1]).parent.exists()
        flashed = (tmp_path / "flashed").read_bytes()
        assert section(flashed, ".pbc_keys").data() == bytes(files.read_node(key))
        slots = section(flashed, ".pbc_seed").data()
        assert slots == seed_record(slots[10:42]).ljust(1024, b"\xff")
        seeds.add(slots)
    assert len(seeds) == 2
    assert app.read_bytes() == before


def test_intel_hex(tmp_path):
    app, key = image(tmp_path), key_file(tmp_path)
    done = pbctool("flash", app, "--key", key, "--format", "ihex", "--", "cat", "{}")
    address = section(app.read_bytes(), ".pbc_keys")["sh_addr"]
    assert IntelHex(io.StringIO(done.stdout)).gets(address, 254) == bytes(files.read_node(key))


def image_at(folder, address, content):
    """With the content there, and next to nothing else."""
    source = (
        SECTIONS[".pbc_info"]
        + f'const char code[] __attribute__((section(".code"), aligned(1))) = {{{str(list(content))[1:-1]}}};'
    )
    places = f"-Wl,--section-start=.pbc_info=0x4000,--section-start=.code={address:#x},-e0,--build-id=none"
    command = ["cc", "-xc", "-", "-nostdlib", "-static", places, "-o", folder / "app"]
    subprocess.run(command, input=source, text=True, check=True)
    return folder / "app"


def as_a_z1_loads(text):
    """Its loader obeys only segment records, and never goes back to a lower bank."""
    memory, base = {}, 0
    for line in text.splitlines():
        record = bytes.fromhex(line.removeprefix(":"))
        offset, kind, data = int.from_bytes(record[1:3]), record[3], record[4:-1]
        assert sum(record) % 256 == 0 and len(data) == record[0] and offset + len(data) <= 0x10000
        if kind == 2:
            base = max(base, 16 * int.from_bytes(data))
        elif kind == 0:
            memory |= dict(enumerate(data, base + offset))
    assert kind == 1
    return memory


@pytest.mark.parametrize("address", [0xFFE6, 0x10000, 0x3FF01])
def test_a_loader_that_knows_only_segments_gets_the_code_above_64_kb(tmp_path, address):
    code = random.Random(address).randbytes(600)
    done = pbctool("flash", image_at(tmp_path, address, code), "--format", "ihex", "--", "cat", "{}")
    expected = dict(enumerate(b"PBCI\1\1\1\0", 0x4000)) | dict(enumerate(code, address))
    assert as_a_z1_loads(done.stdout) == expected
    assert IntelHex(io.StringIO(done.stdout)).todict() == expected


def test_a_cc2538s_flash_lies_beyond_segments(tmp_path):
    code = bytes(range(100))
    text = hex_of(flash_of(image_at(tmp_path, 0x20FFF0, code).read_bytes())).decode()
    assert IntelHex(io.StringIO(text)).gets(0x20FFF0, 100) == code


def test_the_hex_file_has_an_ending_that_the_loaders_know(tmp_path):
    done = pbctool("flash", image(tmp_path, without=".pbc_keys"), "--format", "ihex", "--", "echo", "{}")
    assert done.stdout.endswith(".hex\n")


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(1 << 40)
    done = pbctool("flash", tmp_path / "huge", "--", "echo", "{}")
    assert (done.returncode, done.stdout) == (1, "") and "is over 64 MiB" in done.stderr


def test_a_damaged_image_gives_no_other_exception(tmp_path):
    whole, draw = image_at(tmp_path, 0x10000, b"code").read_bytes(), random.Random(1)
    for _ in range(500):
        damaged = bytearray(whole)
        # The headers lie at both ends.
        damaged[draw.randrange(-600, 300)] = draw.choice([0, 1, 0x7F, 0xFF])
        (tmp_path / "app").write_bytes(damaged)
        with contextlib.suppress(UserError):
            hex_of(flash_of(Image(tmp_path / "app").provisioned(None, bytes(32))))


def test_firmware_without_keying_gets_a_seed_alone(tmp_path):
    app = image(tmp_path, without=".pbc_keys")
    assert pbctool("flash", app, "--", "cp", "{}", tmp_path / "flashed").returncode == 0
    assert section((tmp_path / "flashed").read_bytes(), ".pbc_seed").data().startswith(b"PBCS")
    assert "PBC_KEYING=none" in pbctool("flash", app, "--key", key_file(tmp_path), "--", "cat", "{}").stderr


@pytest.mark.parametrize("ending", ["exit 3", "kill -TERM $PPID; sleep 5"])
def test_the_copy_goes_when_flashing_fails_or_is_stopped(tmp_path, ending):
    done = pbctool(
        "flash", image(tmp_path), "--key", key_file(tmp_path), "--", "sh", "-c", f"echo {{}}; {ending}"
    )
    assert done.returncode != 0
    assert done.stdout.startswith("/") and not Path(done.stdout.strip()).parent.exists()


def test_bad_input_is_named_and_nothing_is_flashed(tmp_path):
    app, key, flasher = image(tmp_path), key_file(tmp_path), ["--", "echo", "flashed", "{}"]
    (tmp_path / "cut").write_bytes(app.read_bytes()[:3000])
    for words, message in (
        ([app, "--key", SAMPLES / "node-v1.key", *flasher], "simulation's seed"),
        ([app, "--key", SAMPLES / "master-v1.key", *flasher], "is a contiki-pbc master key"),
        ([app, "--key", key_file(tmp_path, BN158), *flasher], "PBC_PAIRING_CURVE=bn158"),
        ([app, *flasher], "give --key"),
        ([app, "--key", key, "--", "echo"], "where the image goes"),
        ([app, "--key", key, "--", "no-such-flasher", "{}"], "Cannot run the flasher"),
        ([key, "--key", key, *flasher], "no whole ELF image"),
        ([tmp_path / "cut", "--key", key, *flasher], "no whole ELF image"),
        (["/bin/sh", "--key", key, *flasher], "not built with contiki-pbc"),
    ):
        done = pbctool("flash", *words)
        assert (done.returncode, done.stdout) == (1, "")
        assert message in done.stderr


def ecc_files(folder, curve=P256):
    """A node key, and a signing key both as a file and as itself."""
    node, pem, signing_key = folder / f"{curve.key}.key", folder / f"{curve.key}.pem", new_key(curve)
    files.write_node(node, Authority.create(new_key(curve)).issue(bytes(8), new_key(curve)))
    pem.write_bytes(signing_key.pem())
    return node, pem, signing_key


def test_a_certificate_and_a_signing_key_go_into_their_sections(tmp_path):
    app, (node, pem, signing_key) = image(tmp_path, sections=ECC_SECTIONS), ecc_files(tmp_path)
    done = pbctool("flash", app, "--key", node, "--signing-key", pem, "--", "cp", "{}", tmp_path / "flashed")
    assert done.returncode == 0
    flashed = (tmp_path / "flashed").read_bytes()
    assert section(flashed, ".pbc_keys").data() == bytes(files.read_node(node))
    assert section(flashed, ".pbc_sign").data() == signing_record(P256, bytes(signing_key))


def test_ecc_keys_that_do_not_suit_the_image_are_named(tmp_path):
    sok_app = image(tmp_path).rename(tmp_path / "sok-app")
    app, sok_node = image(tmp_path, sections=ECC_SECTIONS), key_file(tmp_path)
    (node, pem, _), (legacy_node, legacy_pem, _) = ecc_files(tmp_path), ecc_files(tmp_path, SECP160R1)
    for words, message in (
        ([sok_app, "--key", node], "PBC_KEYING=ecmqv PBC_ECC_CURVE=p256"),
        ([sok_app, "--key", sok_node, "--signing-key", pem], "takes no signing key"),
        ([app, "--key", sok_node], "PBC_KEYING=sok"),
        ([app, "--key", legacy_node], "PBC_ECC_CURVE=secp160r1"),
        ([app, "--key", SAMPLES / "node-ecmqv-v1.key"], "simulation's seed"),
        ([app, "--key", node, "--signing-key", legacy_pem], "PBC_ECC_CURVE=secp160r1"),
        ([app, "--key", node, "--signing-key", SAMPLES / "node-ecmqv-v1.key"], "simulation's seed"),
        ([app, "--key", node, "--signing-key", SAMPLES / "authority-v1.key"], "never be on a mote"),
    ):
        done = pbctool("flash", *words, "--", "echo", "flashed", "{}")
        assert (done.returncode, done.stdout) == (1, "")
        assert message in done.stderr
