"""Whole firmware on BLS12-381, simulated."""

import json
import re
import subprocess
import sys

import pytest
from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.sim.cooja.firmware import build_firmware
from support.commands import pbctool
from support.cooja import run, text_of
from support.engine import assert_engine_agrees
from support.samples import pinned

pytestmark = pytest.mark.cooja

CURVE = "PBC_PAIRING_CURVE=bls12-381"


def test_the_square_keys_every_link(tmp_path):
    done = pbctool("sim", ROOT / "cooja-sims/sok-exp5438-bls.toml", "-o", tmp_path)
    assert done.returncode == 0, done.stderr
    report = json.loads((tmp_path / "report.json").read_text())
    assert (report["links_keyed"], report["key_mismatches"], report["curve"]) == (4, 0, "bls12-381")
    assert report["latency_s"] < 16
    assert_engine_agrees(report)


def test_a_gateway_verifies_what_a_z1_signs(tmp_path):
    example, key, flashed = ROOT / "examples/bls-sign", tmp_path / "key.pem", tmp_path / "flashed.z1"
    image = build_firmware(example, "z1", tmp_path)
    assert pbctool("ecdsa", "create", key).returncode == 0
    assert pbctool("flash", image, "--signing-key", key, "--", "cp", "{}", flashed).returncode == 0
    text = text_of(run(tmp_path, "z1", [flashed], r"Signed|Cannot", 1))
    words = re.search(r"Public key (\w+).*Signed (\S+) (\w+)", text, re.S).groups()
    done = subprocess.run([sys.executable, example / "gateway.py", *words], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "The signature is good.\n")


def test_a_z1_holds_the_pairing_but_not_the_keying_service(tmp_path):
    image = build_firmware(ROOT / "examples/pairing", "z1", tmp_path, [CURVE, "DEFINES=QUEUEBUF_CONF_NUM=2"])
    expected = pinned("vectors")["bls12-381"]["pairing_of_generators"][6 * 96 : 7 * 96]
    assert expected in text_of(run(tmp_path, "z1", [image], "Coefficient", 1))
    with pytest.raises(UserError, match="does not fit"):
        build_firmware(ROOT / "examples/sok-handshake", "z1", tmp_path / "keying", [CURVE])
