"""The service needs nothing of CSMA."""

import re
import subprocess

import pytest
from pbctool.curves.tower.curves import BN158
from pbctool.schemes.sok import MasterKey
from pbctool.sim.cooja.firmware import build_firmware
from support.commands import tool
from support.cooja import APPS, run, text_of
from support.provisioning import provisioned


@pytest.mark.cooja
def test_motes_key_over_another_mac(tmp_path):
    image = build_firmware(APPS / "bare-radio", "exp5438", tmp_path, ["PBC_PAIRING_CURVE=bn158"])
    assert not re.findall(r"\w*(?:csma|inbox)\w*", subprocess.check_output([tool("nm"), image], text=True))
    lines = run(tmp_path, "exp5438", [*provisioned(image, MasterKey.create(BN158, 1), (1, 2))], "key v=1", 2)
    one, other = (re.findall(r"fingerprint=(\w+)", text_of(lines, mote)) for mote in (1, 2))
    assert one == other and len(one) == 1
