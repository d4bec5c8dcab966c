"""pbctool on mnt4, mnt6 and fst4."""

import json
import re

import pytest
from pbctool.curves.ordinary.curves import CURVES
from pbctool.curves.ordinary.parameters import PARAMETERS
from pbctool.keys import files
from pbctool.schemes import sok
from pbctool.schemes.sok import MasterKey
from support.commands import pbctool
from support.samples import SAMPLES, shared

every_curve = pytest.mark.parametrize("key", PARAMETERS)


@every_curve
def test_the_parameters_are_the_sheets(key):
    curve, sheet = PARAMETERS[key], shared("parameters.md").read_text()
    listed = {
        name: tuple(int(number, 0) for number in numbers.strip("[]").split(", "))
        for name, numbers in re.findall(rf"^{key}_(\w+) = (.*)$", sheet, re.M)
    }
    numbers = curve.p, curve.b, curve.r, curve.h, curve.c, curve.ate_loop, curve.h2
    assert numbers == tuple(listed[name][0] for name in ("p", "b", "r", "h", "c", "T", "h2"))
    assert (curve.g1, curve.g2) == (listed["G"], listed["Qx"] + listed["Qy"])


@every_curve
def test_the_centre_still_issues_the_pinned_keys(key):
    case, curve = json.loads((SAMPLES / "ordinary-v1.json").read_text())[key]["sok"], CURVES[key]
    master, low, high = int(case["master"], 16), bytes.fromhex(case["low"]), bytes.fromhex(case["high"])
    issued = sok.private_key(curve, master, low)
    assert issued.hex() == case["low_key"]
    assert sok.pair_secret(curve, master, high, low).hex() == case["secret"]
    sok.check_private_key(curve, issued, low)
    for bad_key, message in ((issued, "not issued for this identity"), (bytes(len(issued)), "infinity")):
        with pytest.raises(ValueError, match=message):
            sok.check_private_key(curve, bad_key, high)


def test_the_centre_warns_and_its_keys_read_back(tmp_path):
    master, node = tmp_path / "master.key", tmp_path / "node.key"
    for words in (("create", master, "--curve", "mnt6"), ("issue", master, "0101010001741200", "-o", node)):
        done = pbctool("kgc", *words)
        assert done.returncode == 0 and "mnt6 is too weak to use" in done.stderr
    record = files.read_node(node)
    assert record.private_key == CURVES["mnt6"].sok_key(
        files.read_centre(master, MasterKey).secret, bytes(record.identity)
    )


def test_a_frozen_node_key_still_reads():
    record = files.read_node(SAMPLES / "node-fst4-v1.key")
    assert record.curve is CURVES["fst4"]
    sok.check_private_key(record.curve, record.private_key, bytes(record.identity))
