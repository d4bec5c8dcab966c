"""Link security under TSCH, in whole networks of the real state machines on the host."""

import json
import subprocess

import pytest
from support.host_programs import build

SCHEDULES = 300


@pytest.mark.parametrize("scheme", ["sok", "ecmqv"])
def test_schedules_of_reboots_false_time_and_attacks(tmp_path, scheme):
    program = build(tmp_path, "slots", ["PBC_SLOTTED=1", f"PBC_KEYING={scheme}"])
    done = subprocess.run([program, "0", str(SCHEDULES)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-300:]
    totals = json.loads(done.stdout)
    print(totals)
    assert totals["reboots"] > totals["coordinator_reboots"] > SCHEDULES / 2
    assert totals["windings"] > SCHEDULES
    assert min(totals["attacks_in_step"], totals["delivered"]) > 20 * SCHEDULES
    # A mote that joins again needs no pairing, but ECMQV keeps no secret.
    assert (totals["rejoining_computations"] == 0) == (scheme == "sok")


def test_an_interrupt_never_sees_half_of_a_change_of_keys(tmp_path):
    program = build(tmp_path, "slot-interrupts", ["PBC_SLOTTED=1", "PBC_MAX_NEIGHBORS=2", "SANITIZE="])
    done = subprocess.run([program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    steps, steps_without_a_key = map(int, done.stdout.split())
    assert steps > steps_without_a_key > 100
