"""What was written for the first release, or built with it, against this tree."""

import re
import subprocess

import pytest
from pbctool.curves.registry import ALL_ECC_CURVES, PAIRING_CURVES
from pbctool.keys.image import Image
from pbctool.paths import ROOT
from pbctool.schemes.ecmqv import SimulatedAuthority
from pbctool.schemes.notice import Notice
from pbctool.schemes.sok import MasterKey
from pbctool.sim.cooja.firmware import build_firmware
from support.cooja import run, text_of
from support.provisioning import provisioned, record_for

pytestmark = pytest.mark.contiki

RELEASE = "db467cb"


def check_out(folder, *paths):
    archive = subprocess.run(["git", "-C", ROOT, "archive", RELEASE, *paths], capture_output=True)
    if archive.returncode:
        pytest.skip(f"this checkout lacks the commit {RELEASE}")
    folder.mkdir()
    subprocess.run(["tar", "-xC", folder], input=archive.stdout, check=True)
    return folder


# Each on the smallest board that it fitted.
@pytest.mark.parametrize(
    ("example", "board"),
    [
        *((name, "sky") for name in ("sok-handshake", "ecmqv", "sign", "pairing")),
        *((name, "z1") for name in ("beacons", "bls-sign", "secure-rpl-udp")),
    ],
)
def test_its_examples_build_unchanged(tmp_path, example, board):
    tree = check_out(tmp_path / "tree", "examples")
    (tree / "Makefile.include").write_text(f"include {ROOT}/Makefile.include\n")
    image = build_firmware(tree / "examples" / example, board, tmp_path / "build")
    assert b"PBC_PROFILE=" in image.read_bytes(), "the release recorded no options"


@pytest.mark.cooja
@pytest.mark.parametrize(
    ("example", "issuer", "curve"),
    [
        ("sok-handshake", MasterKey.create(PAIRING_CURVES["bn158"], 1), "PBC_PAIRING_CURVE=bn158"),
        ("ecmqv", SimulatedAuthority(ALL_ECC_CURVES["secp160r1"], 1), "PBC_ECC_CURVE=secp160r1"),
    ],
    ids=["sok", "ecmqv"],
)
def test_its_motes_key_with_new_ones_and_its_build_folder_still_serves(tmp_path, example, issuer, curve):
    """The tree is upgraded in place, as git pull would, so the old build's sources are gone."""
    tree, options = check_out(tmp_path / "tree"), [curve, "PBC_LINK_SECURITY=1"]

    def build_for(mote):
        image = build_firmware(tree / "examples" / example, "z1", tmp_path / "build", options)
        (path,) = provisioned(image, issuer, [mote])
        return path.rename(tmp_path / path.name)

    old = build_for(1)
    for name in ("Makefile.include", "os-extensions", "pbc-lib"):
        subprocess.run(["rm", "-r", tree / name], check=True)
        subprocess.run(["cp", "-r", ROOT / name, tree], check=True)
    new = build_for(2)
    assert [b"PBC_PROFILE=" in image.read_bytes() for image in (old, new)] == [False, True]

    # A notice replaces the admission key, which the old mote never learns.
    blank = build_firmware(
        ROOT / "examples" / example, "z1", tmp_path / "notices", [*options, "PBC_NOTICES=1"]
    )
    notice, told = Notice.signed(issuer.centre, 1, bytes(range(16)), {b"a thief!": 0}), tmp_path / "told.z1"
    told.write_bytes(Image(blank).provisioned(record_for(2, issuer, blank), bytes(32), notice=notice))

    for partner in new, told:
        lines = run(tmp_path, "z1", [old, partner], "key v=1|Opened", 4)
        one, other = (re.findall(r"fingerprint=(\w+)", text_of(lines, mote)) for mote in (1, 2))
        assert one == other and len(one) == 1
        assert 'from mote 2"' in text_of(lines, 1) and 'from mote 1"' in text_of(lines, 2)
        assert ("notice v=1 status=0 number=1" in text_of(lines, 2)) == (partner == told)
