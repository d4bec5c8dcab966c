"""pbctool report for the CC2538's boards and the nRF52840."""

import json

import pytest
from support.commands import pbctool
from support.logs import period, periods, powertrace, totals

NRF_HZ = 62500
CC2538_BOARDS = "cc2538dk", "openmote", "zoul"


def report(lines, platform, *options):
    done = pbctool("report", "-", "--platform", platform, "--json", *options, input="\n".join(lines))
    return json.loads(done.stdout)


def mean_milliamps(platform, hz, **seconds):
    """Over 10 s, by the keying service's line."""
    ticks = " ".join(
        f"rest.{state}={hz * t}" for state, t in (dict(cpu=0, lpm=0, tx=0, rx=0) | seconds).items()
    )
    phases = "compute.cpu=0 handshake.cpu=0 handshake.tx=0 handshake.rx=0"
    found = report([f"[PBC] energy v=1 n=0 hz={hz} {phases} {ticks} end"], platform)
    (mote,) = found["motes"]
    assert found["warnings"] == [] and mote["seconds"]["cpu"] + mote["seconds"]["lpm"] == 10
    return mote["energy_mj"]["total"] / 3 / 10


@pytest.mark.parametrize("board", CC2538_BOARDS)
def test_a_listening_cc2538_draws_what_its_data_sheet_says(board):
    assert mean_milliamps(board, 32768, lpm=10, rx=10) == pytest.approx(20)


def test_a_cc2538s_deep_sleep_has_its_own_current():
    assert mean_milliamps("zoul", 32768, deep_lpm=10) == pytest.approx(0.0013)
    assert mean_milliamps("zoul", 32768, cpu=1, lpm=4, deep_lpm=5) == pytest.approx(1.3 + 0.24 + 0.00065)


@pytest.mark.parametrize(("state", "together"), [("tx", 15.4), ("rx", 16.2)])
def test_an_nrf52840s_parts_add_up_to_nordics_figure_for_the_whole(state, together):
    """Those are IS2 and IS3 in its specification, which the built-in currents do not use."""
    assert mean_milliamps("nrf52840", NRF_HZ, cpu=10, **{state: 10}) == pytest.approx(together, rel=0.07)


@pytest.mark.parametrize(
    "lines",
    [
        periods(0, 1, cpu=NRF_HZ, total=10 * NRF_HZ, hz=NRF_HZ),
        [totals(0, 2, hz=NRF_HZ)],
    ],
    ids=["simple-energest", "service"],
)
def test_a_rate_is_foreign_only_to_another_platform(lines):
    own, foreign = report(lines, "nrf52840"), report(lines, "zoul")
    assert own["motes"][0]["seconds"]["cpu"] == foreign["motes"][0]["seconds"]["cpu"] == 2
    assert own["warnings"] == []
    assert "62,500 ticks a second, not this platform's 32,768" in foreign["warnings"][0]


def test_an_msp430s_log_is_foreign_to_an_nrf52840():
    assert "32,768 ticks a second, not this platform's 62,500" in report(period(0), "nrf52840")["warnings"][0]


def test_where_the_log_leaves_the_rate_open_the_platform_decides():
    second = period(0, cpu=NRF_HZ // 2, rx=0, total=NRF_HZ, hz=NRF_HZ)
    ticks = NRF_HZ // 2, NRF_HZ // 2, 0, 0
    for lines in second, [powertrace(0, ticks, ticks, clock=128)]:
        assert report(lines, "nrf52840")["motes"][0]["seconds"]["cpu"] == 0.5


def test_your_own_currents(tmp_path):
    (tmp_path / "dcdc.toml").write_text("version = 1\n[nrf52840]\ncpu_ma = 3.3\n")
    found = report([totals(0, 2, hz=NRF_HZ)], "nrf52840", "--currents", tmp_path / "dcdc.toml")
    assert found["motes"][0]["energy_mj"]["cpu"] == pytest.approx(2 * 3.3 * 3)
