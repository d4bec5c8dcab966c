"""Revocation notices in whole networks of the real state machines, with toy arithmetic."""

import subprocess

import pytest
from support.host_programs import build, totals_of_1000_schedules

SOK, ECMQV = ["PBC_KEYING=sok", "PBC_NOTICES=1"], ["PBC_KEYING=ecmqv", "PBC_NOTICES=1"]
# An erasure of 256 words, and the longest notice: 42 bytes, a signature of 64, and 37 entries of 10.
STEPS_OF_A_STORING = 256 + (42 + 64 + 370) // 2


@pytest.mark.parametrize(
    "options",
    [SOK, [*ECMQV, "PBC_MANAGE_NEIGHBORS=1"], [*SOK, "PBC_FLASH_CACHE=1", "PBC_RADIO_SLEEP=1"]],
    ids=["sok", "ecmqv-managed", "sok-cached-sleeping"],
)
def test_1000_schedules_end_with_the_latest_notice_and_every_honest_link(tmp_path, options):
    totals = totals_of_1000_schedules(tmp_path, "revocations", options)
    assert totals["steps_cut"] == STEPS_OF_A_STORING
    assert totals["sleepers"] > 500 and totals["reboots"] > 2000


@pytest.mark.parametrize(
    "options", [[*SOK, "PBC_FLASH_CACHE=1"], [*ECMQV, "PBC_MANAGE_NEIGHBORS=1"]], ids=["sok", "ecmqv"]
)
def test_bad_notices_liars_impostors_sleepers_and_flat_batteries(tmp_path, options):
    program = build(tmp_path, "thieves", options)
    for case in "bad-notices", "liar", "impostor", "matchmaker", "sleeper", "flat-battery":
        done = subprocess.run([program, case], capture_output=True, text=True)
        assert done.returncode == 0, f"{case}: {done.stderr}"
        print(case, done.stdout.strip())
