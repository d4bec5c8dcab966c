"""The job process and the protothread forms, on a scheduler of our own and on Contiki-NG's."""

import json
import subprocess
from pathlib import Path

import pytest
from pbctool.make import make
from pbctool.sim.cooja.firmware import contiki_tree


@pytest.fixture(scope="module", params=["ours", pytest.param("contiki-ng", marks=pytest.mark.contiki)])
def run(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("scheduler")
    tree = [] if request.param == "ours" else [f"CONTIKI_TREE={contiki_tree()}"]
    make(folder, ["-f", str(Path(__file__).with_name("build.mk")), *tree, "orders", "cases"])

    def output_of(program, *arguments):
        done = subprocess.run([folder / program, *arguments], capture_output=True, text=True, timeout=60)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return output_of


# 0 is PBC_OK, 2 is PBC_ERR_CANCELLED, 3 is PBC_ERR_BUSY and 18 is PBC_ERR_SIGNATURE.
CASES = {
    "waiter": "verifier=18 hasher=0",
    "restart": "restarter=18",
    "start-after-cancel": "start=3 verifier=2",
    "cancel-with-full-queue": "start=0 starter=2",
    "hand-on": "start=0 giver=18 starter=0",
    "owner-exits": "start=0 start=3 verifier=18",
    "one-process": "verifier=18 hasher=0",
    "missed-event": "hasher=0 sleeper=3",
    "wipe-after-cancel": "verifier=2",
    "wipe-after-both-cancels": "verifier=2",
    "free-after-end": "verifier=18",
    "turns": "012012012",
}


@pytest.mark.parametrize("case", CASES)
def test_a_caller_sees_only_its_own_outcome(run, case):
    assert run("cases", case) == CASES[case]


def test_1000_orders_of_processes_cancels_exits_and_full_event_queues(run):
    totals = json.loads(run("orders", "0", "1000"))
    assert min(totals.values()) > 1000, totals
