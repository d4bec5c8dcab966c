"""Motes whose logs leave out energy that they spent."""

import pytest
from support.logs import BOOT, HZ, of_mote, period, read
from support.samples import SAMPLES

READY = "[PBC] ready v=1 status=0"


def service(number, seconds, compute=1, rx=None):
    """The line of a mote that has counted so many seconds, a tenth of them with the CPU on."""
    cpu = seconds * 100
    compute = min(compute * 1000, cpu)
    return (
        f"[PBC] energy v=1 n={number} hz=1000 compute.cpu={compute} handshake.cpu=0 handshake.tx=0 "
        f"handshake.rx=0 rest.cpu={cpu - compute} rest.lpm={9 * cpu} rest.tx=0 "
        f"rest.rx={1000 * (seconds if rx is None else rx)} end"
    )


def about_energy(warnings):
    return [warning for warning in warnings if "ticks a second" not in warning]


def test_the_parts_around_energest_init_are_added():
    seconds = [20, 40, 10, 30]
    times, warnings = read([service(n, s, rx=s * (n < 2)) for n, s in enumerate(seconds)])
    # The service's own count of its computing is not cleared, and so is not added twice.
    assert [times[1][name] for name in ("compute.cpu", "rest.cpu", "rest.lpm", "rest.rx")] == [1, 6, 63, 40]
    [warning] = about_energy(warnings)
    assert warning.startswith("Mote 1: 1 fall(s) of the totals with no reboot (at line 3)")
    assert "energest_init()" in warning


def test_a_fall_in_one_state_is_a_reset_once_the_next_line_agrees():
    lines = [service(n, s, rx=rx) for n, (s, rx) in enumerate([(1, 1), (2, 2), (10, 0), (20, 0)])]
    times, warnings = read(lines)
    assert times[1]["rest.rx"] == 2 and "fall(s) of the totals" in warnings[0]


def test_a_period_in_which_simple_energests_totals_fell():
    fallen = period(1, cpu=2**64 - HZ, total=2**64 - 1, rx=2**64 - 5 * HZ)
    times, [warning] = read([*period(0), *fallen, *period(2)])
    assert (
        times[1]["all.cpu"] == 2 and "totals fell with no reboot" in warning and "energest_init()" in warning
    )


@pytest.mark.parametrize(
    "clock",
    [lambda s: s * 10**6, lambda s: s * 1000, lambda s: f"{1.7e9 + s:.2f}", lambda s: f"00:{s:02}.000"],
)
def test_a_mote_accounts_for_less_than_the_log_shows(clock):
    events = [(0, READY), (16, service(0, 16)), (32, READY), (42, service(0, 10))]
    _, warnings = read([f"{clock(s)} ID:4 {line}" for s, line in events])
    assert "Mote 4: its reports account for 26 s of the 42 s that the log shows for it" in warnings[-1]


def test_a_reset_that_no_fall_betrays():
    events = [(0, READY), (1, service(0, 1)), (60, service(1, 40)), (120, service(2, 100))]
    _, warnings = read([f"{s * 10**6} 4 {line}" for s, line in events])
    assert "100 s of the 120 s" in warnings[-1]


def test_a_mote_accounts_for_less_than_the_others():
    motes = {1: [service(0, 42)], 2: [service(0, 16), READY, service(0, 10)], 3: [service(0, 41)]}
    _, warnings = read([f"ID:{mote} {line}" for mote, lines in motes.items() for line in lines])
    assert [each for each in warnings if "account for" in each] == [
        "Mote 2: its reports account for 26 s, and other motes' for 41 s, so it looks cheaper beside them."
    ]


@pytest.mark.parametrize("per_second", [1, 128, 1000, 1024, HZ, 10**6])
def test_a_whole_log_draws_no_warning_whatever_its_clock_counts(per_second):
    events = [(0, [BOOT]), *((10 * n + 10, period(n)) for n in range(4))]
    assert read([f"{s * per_second} ID:2 {line}" for s, lines in events for line in lines])[1] == []


def test_a_lost_period_shows_in_a_log_that_starts_without_a_boot():
    lines = [f"{s * 10**6} 1 {line}" for s, n in ((10, 0), (20, 1), (40, 3)) for line in period(n)]
    assert "30 s of the 40 s" in read(lines)[1][-1]
    assert read(of_mote(1, period(0)))[1] == []


@pytest.mark.parametrize("name", ["sky-pair-v1.log", "ecmqv-sky-pair-v1.log"])
def test_the_frozen_logs_draw_no_warning(name):
    assert read((SAMPLES / name).read_bytes())[1] == []
