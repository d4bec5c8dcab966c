"""The examples, compiled and provisioned for Cortex-M boards. test_renode.py runs some."""

import io
import struct

import pytest
from elftools.elf.elffile import ELFFile
from intelhex import IntelHex
from pbctool.curves.ec.curves import P256
from pbctool.curves.tower.curves import BN254
from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.keys.records import seed_record
from pbctool.paths import ROOT
from pbctool.schemes.ecmqv import Authority
from pbctool.schemes.randomness import new_key
from pbctool.schemes.sok import MasterKey
from support.commands import pbctool
from support.cortex_m import NRF52840, build_for_cortex_m

pytestmark = [pytest.mark.contiki, pytest.mark.arm]

PAGE_SIZE, BOOT_PAGE = 2048, 0x27F800


def key_options(folder, keys):
    if not keys:
        return ()
    if keys == "signing":
        (folder / "key.pem").write_bytes(new_key(P256).pem())
        return "--signing-key", folder / "key.pem"
    if keys == "sok":
        record = MasterKey.create(BN254).issue(bytes(8))
    else:
        record = Authority.create(new_key(P256)).issue(bytes(8), key=new_key(P256))
    files.write_node(folder / "node.key", record)
    return "--key", folder / "node.key"


@pytest.mark.parametrize(
    ("example", "target", "keys", "options"),
    [
        ("sok-handshake", "zoul", "sok", ["PBC_FLASH_CACHE=1"]),
        ("ecmqv", "openmote", "ecmqv", []),
        ("fleet", "openmote", "sok", []),
        ("secure-rpl-udp", "zoul", "sok", []),
        ("oscore-sensor", "zoul", "sok", []),
        ("sign", "cc2538dk", "signing", []),
        ("bls-sign", "cc2538dk", "signing", []),
        ("pairing", "cc2538dk", None, []),
        ("beacons", "cc2538dk", None, []),
    ],
)
def test_an_example_builds_and_takes_its_keys(tmp_path, example, target, keys, options):
    image = build_for_cortex_m(ROOT / "examples" / example, target, tmp_path, *options)
    done = pbctool(
        "flash", image, *key_options(tmp_path, keys), "--format=ihex", "--", "cp", "{}", tmp_path / "hex"
    )
    assert done.returncode == 0, done.stderr
    flash, elf = IntelHex(str(tmp_path / "hex")), ELFFile(io.BytesIO(image.read_bytes()))

    def place(name):
        section = elf.get_section_by_name(name)
        return range(section["sh_addr"], section["sh_addr"] + section["sh_size"])

    def content(name):
        return flash.gets(place(name).start, len(place(name)))

    # The first vector is the top of a stack that includes our room for blocking calls.
    assert struct.unpack_from("<I", content(".text")) == (place(".stack").stop,)
    assert len(place(".stack")) > 2048 + 2500
    assert content(".pbc_info").startswith(b"PBCI")
    if keys == "signing":
        assert not content(".pbc_sign").startswith(b"\xff")
    elif keys:
        assert content(".pbc_keys") == bytes(files.read_node(tmp_path / "node.key"))
        # Erasing a slot must take nothing else with it.
        pages = place(".pbc_seed")
        assert pages.start % PAGE_SIZE == 0 and pages.stop <= BOOT_PAGE
        assert len(pages) == PAGE_SIZE * (2 + len(options))
        assert content(".pbc_seed") == seed_record(content(".pbc_seed")[10:42]).ljust(len(pages), b"\xff")


@pytest.mark.parametrize("board", [NRF52840, "BOARD=nrf5340/dk/application"])
def test_the_library_alone_needs_no_folder_for_the_board(tmp_path, board):
    image = build_for_cortex_m(ROOT / "examples/sign", "nrf", tmp_path, board)
    done = pbctool("flash", image, *key_options(tmp_path, "signing"), "--format=ihex", "--", "cat", "{}")
    assert b"PBCP\1\3" in IntelHex(io.StringIO(done.stdout)).tobinstr(), done.stderr


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (
            ["BOARD=nrf5340/dk/application"],
            "no flash store and no random source.*PBC_KEYING=none gives the library",
        ),
        ([NRF52840, "PBC_FLASH_CACHE=1"], "Leave PBC_FLASH_CACHE at 0"),
    ],
)
def test_a_refusal_says_what_is_missing(tmp_path, options, said):
    with pytest.raises(UserError, match=said):
        build_for_cortex_m(ROOT / "examples/sok-handshake", "nrf", tmp_path, *options)
