"""A pair of motes keys its link with the eta_T pairing."""

import pytest
from pbctool.paths import ROOT
from support.cooja import simulate

pytestmark = pytest.mark.cooja


def test_the_pair_is_keyed_and_the_report_says_that_the_curve_is_broken(tmp_path):
    report, _ = simulate(ROOT / "cooja-sims/sok-z1-ss353.toml", tmp_path)
    assert (report["links_keyed"], report["key_mismatches"], report["resets"]) == (1, 0, 0)
    assert any(warning.startswith("ss353 is broken") for warning in report["warnings"])
