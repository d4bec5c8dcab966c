"""The engines against each other. The tests of the larger grids in Cooja compare their own runs."""

import pytest
from pbctool.paths import ROOT
from support.cooja import simulate
from support.engine import assert_engine_agrees


@pytest.mark.cooja
def test_the_engines_agree_on_the_demos_square(tmp_path):
    report, _ = simulate(ROOT / "cooja-sims/sok-z1-grid4.toml", tmp_path)
    assert_engine_agrees(report)
