"""A prepared key's table in whole firmware."""

import io
import re

import pytest
from elftools.elf.elffile import ELFFile
from pbctool.curves.registry import ALL_ECC_CURVES, PAIRING_CURVES
from pbctool.paths import ROOT
from pbctool.schemes.ecmqv import SimulatedAuthority
from pbctool.schemes.sok import MasterKey
from pbctool.sim.cooja.firmware import build_firmware
from support.builds import Status
from support.cooja import run, text_of
from support.provisioning import provisioned

pytestmark = [pytest.mark.contiki, pytest.mark.cooja]


def change_table(path, change):
    image = bytearray(path.read_bytes())
    section = ELFFile(io.BytesIO(image)).get_section_by_name(".pbc_table")
    place = slice(section["sh_offset"], section["sh_offset"] + section["sh_size"])
    assert image[place].startswith(b"PBCT")
    image[place] = change(image[place])
    path.write_bytes(image)


@pytest.mark.parametrize(
    ("example", "board", "issuer", "curve"),
    [
        ("ecmqv", "z1", SimulatedAuthority(ALL_ECC_CURVES["secp160r1"], 1), "PBC_ECC_CURVE=secp160r1"),
        ("sok-handshake", "exp5438", MasterKey.create(PAIRING_CURVES["bn158"], 1), "PBC_PAIRING_CURVE=bn158"),
    ],
    ids=["ecmqv", "sok"],
)
def test_a_mote_with_a_table_keys_with_one_without_and_a_damaged_table_stops_the_boot(
    tmp_path, example, board, issuer, curve
):
    image = build_firmware(
        ROOT / "examples" / example, board, tmp_path / "build", [curve, "PBC_PROFILE=fast"]
    )
    whole, blank, damaged = provisioned(image, issuer, [1, 2, 3])
    change_table(blank, lambda table: b"\xff" * len(table))
    change_table(damaged, lambda table: table[:999] + bytes([table[999] ^ 4]) + table[1000:])
    lines = run(tmp_path, board, [whole, blank, damaged], "key v=1|stopped v=1", 3)
    one, other = (re.findall(r"fingerprint=(\w+)", text_of(lines, mote)) for mote in (1, 2))
    assert one == other and len(one) == 1
    assert f"stopped v=1 status={Status.RECORD_DAMAGED:d} " in text_of(lines, 3)
