"""A whole firmware on a curve of embedding degree 4, simulated."""

import pytest
from support.cooja import simulate

pytestmark = pytest.mark.cooja


def test_a_pair_keys_on_mnt4_and_the_report_warns(tmp_path):
    scenario = tmp_path / "mnt4.toml"
    scenario.write_text(
        'platform = "z1"\ncurve = "mnt4"\ntopology = { kind = "grid", rows = 1, columns = 2 }\n'
    )
    report, _ = simulate(scenario, tmp_path)
    assert report["links_keyed"] == report["links_expected"] == 1 and not report["key_mismatches"]
    assert any("mnt4 is too weak to use" in warning for warning in report["warnings"])
