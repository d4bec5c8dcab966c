"""Whole firmware on K-283, simulated."""

import pytest
from pbctool.paths import ROOT
from support.cooja import simulate

pytestmark = pytest.mark.cooja


def test_two_z1_motes_agree_on_the_key_that_the_host_works_out(tmp_path):
    report, _ = simulate(ROOT / "cooja-sims/ecmqv-z1-k283.toml", tmp_path)
    assert (report["links_expected"], report["links_keyed"], report["key_mismatches"]) == (1, 1, 0)
