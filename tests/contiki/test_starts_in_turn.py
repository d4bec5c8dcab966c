"""Cooja keeps a mote switched off until its turn, and ends the run once the network is one."""

import pytest
from support.cooja import simulate
from support.networks import IN_TURN, assert_started_in_turn

pytestmark = pytest.mark.cooja


def test_motes_start_in_turn_and_become_one_island(tmp_path):
    (tmp_path / "turns.toml").write_text(IN_TURN)
    report, lines = simulate(tmp_path / "turns.toml", tmp_path / "out")
    assert_started_in_turn(report, lines)
    assert next(line.text for line in lines if line.mote == 3).startswith("[SIM] meters cycles=0 ")
