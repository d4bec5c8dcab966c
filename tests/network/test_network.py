"""Whole networks of the real state machines on the host, and the parsers under libFuzzer.

PBC_FUZZ_SECONDS makes each fuzzer run that long, in place of its short seeded run.
"""

import os
import re
import subprocess

import pytest
from support.host_programs import build, totals_of_1000_schedules

SOK, CACHING_SOK, ECMQV = ["PBC_KEYING=sok"], ["PBC_KEYING=sok", "PBC_FLASH_CACHE=1"], ["PBC_KEYING=ecmqv"]
SLEEP, MANAGED = "PBC_RADIO_SLEEP=1", "PBC_MANAGE_NEIGHBORS=1"
# Two erasures of 256 words, and a seed record of 25.
STEPS_OF_A_BOOT = 537


@pytest.mark.parametrize(
    "options",
    [
        SOK,
        CACHING_SOK,
        [*SOK, SLEEP],
        ECMQV,
        [*ECMQV, SLEEP],
        [*ECMQV, "PBC_MAX_NEIGHBORS=3"],
        [*ECMQV, MANAGED],
    ],
    ids=["sok", "sok-cached", "sok-sleeping", "ecmqv", "ecmqv-sleeping", "ecmqv-one-buffer", "ecmqv-managed"],
)
def test_1000_schedules_of_loss_disorder_reboots_and_attacks(tmp_path, options):
    totals = totals_of_1000_schedules(tmp_path, "schedules", options)
    assert totals["steps_cut"] >= STEPS_OF_A_BOOT
    assert totals["reboots"] >= 250 * 20
    assert totals["delivered"] > 50_000
    assert (totals["slept_through"] > 0) == (SLEEP in options)


@pytest.mark.parametrize("options", [SOK, ECMQV], ids=["sok", "ecmqv"])
def test_greetings_under_radio_sleep(tmp_path, options):
    done = subprocess.run([build(tmp_path, "sleep", [*options, SLEEP])], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_inbox_loses_no_frame_that_the_radio_has_acknowledged(tmp_path):
    done = subprocess.run([build(tmp_path, "inbox", [])], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    delivered, acknowledgements, overflows, saved_from_overflows = map(int, done.stdout.split())
    assert delivered > 10_000 and min(acknowledgements, overflows, saved_from_overflows) > 1000


@pytest.mark.parametrize(
    ("program", "options", "runs"),
    [
        pytest.param("fuzz-frames", CACHING_SOK, 5000, id="frames-sok"),
        pytest.param("fuzz-frames", ECMQV, 5000, id="frames-ecmqv"),
        pytest.param("fuzz-frames", [*ECMQV, MANAGED], 5000, id="frames-managed"),
        pytest.param("fuzz-notice", [*CACHING_SOK, "PBC_NOTICES=1"], 5000, id="notice"),
        pytest.param("fuzz-records", CACHING_SOK, 5000, id="records"),
        pytest.param("fuzz-oscore", SOK, 10_000, id="oscore"),
        pytest.param("fuzz-certificate", [*ECMQV, "PBC_ECC_CURVE=secp160r1"], 200, id="certificate"),
    ],
)
def test_fuzzing(tmp_path, program, options, runs):
    seconds = os.environ.get("PBC_FUZZ_SECONDS")
    limit = f"-max_total_time={seconds}" if seconds else f"-runs={runs}"
    command = [build(tmp_path, program, options), "-seed=1", "-max_len=1600", "-len_control=20", limit]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stderr[-3000:]
    print(done.stderr.splitlines()[-2:])
    assert int(re.findall(r"cov: (\d+)", done.stderr)[-1]) > 100
