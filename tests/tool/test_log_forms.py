"""Powertrace's lines, the Energest tutorial's, and those in forms that the reader does not know."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbctool.errors import UserError
from support.logs import BOOT, HZ, of_mote, period, powertrace, read, tutorial

PERIOD = (HZ, 9 * HZ, 100, 2 * HZ)


def traced(count, each=PERIOD, **options):
    return [powertrace(n, [(n + 1) * ticks for ticks in each], each, **options) for n in range(count)]


def test_powertrace_names_its_mote():
    lines = itertools.chain(*zip(traced(2), traced(2, (2 * HZ, 8 * HZ, 0, HZ), sender="9.0"), strict=True))
    assert read([f"#P{line}" for line in lines]) == (
        {
            7: {"all.cpu": 2, "all.lpm": 18, "all.tx": 200 / HZ, "all.rx": 4},
            9: {"all.cpu": 4, "all.lpm": 16, "all.tx": 0, "all.rx": 2},
        },
        [],
    )


def test_powertraces_totals_overflow_after_36_hours():
    hour = (100 * HZ, 3500 * HZ, 0, 3600 * HZ)
    times, warnings = read([powertrace(n, [(n + 1) * t for t in hour], hour) for n in range(80)])
    assert (times[7]["all.lpm"], times[7]["all.rx"], warnings) == (80 * 3500, 80 * 3600, [])


@settings(max_examples=200)
@given(st.integers(1, 3), st.sampled_from([4, 5, 6, 7, 10, 11, 12, 13]), st.sampled_from(["", "9", "00"]))
def test_a_garbled_powertrace_figure_is_never_counted(line, word, noise):
    lines = traced(4)
    words = lines[line].split()
    words[word] = words[word] + noise if noise else words[word][1:]
    lines[line] = " ".join(words)
    times, [warning] = read(lines)
    count = 3 if line == 3 else 4
    assert list(times[7].values()) == [count * ticks / HZ for ticks in PERIOD] and "garbled" in warning


@pytest.mark.parametrize(
    ("log", "cpu_s", "warning"),
    [
        ([*traced(2), traced(3)[2][:40]], 2, "1 cut-off"),
        (traced(4)[::3], 4, "2 report(s) missing"),
        ([*traced(3), "Contiki 3.0 started. Node id is set to 7.", *traced(2)], 5, "1 reboot(s)"),
        ([*traced(3), powertrace(3, PERIOD, [-2 * t for t in PERIOD])], 4, "energest_init()"),
        ([powertrace(n, [(n + 1) * t for t in PERIOD], PERIOD, clock=640 * n) for n in range(3)], 3, "rate"),
        ([*tutorial(10), *tutorial(20, cpu=2)[:2]], 1, "1 cut-off"),
        ([*tutorial(10), *tutorial(20, cpu=2)[::2]], 1, "1 cut-off"),
        ([*tutorial(10), *(line.replace(" 2s", "92s") for line in tutorial(20, cpu=2))], 1, "garbled"),
        ([*tutorial(10), *tutorial(20, cpu=2), BOOT, *tutorial(30, cpu=4)], 6, "1 reboot(s)"),
        ([*tutorial(10), *tutorial(20, cpu=2), *tutorial(10), *tutorial(20, cpu=3)], 5, "energest_init()"),
    ],
)
def test_trouble_is_reported(log, cpu_s, warning):
    times, warnings = read(of_mote(7, log))
    assert times[7]["all.cpu"] == cpu_s
    assert warning in warnings[0]


@pytest.mark.parametrize("totals", [(10, 10, 20, 20), (120, 10, 130, 20)])
def test_the_tutorials_lines_of_two_motes_need_ids(totals):
    with pytest.raises(UserError, match="mixes several motes"):
        read([line for total in totals for line in tutorial(total)])


def test_deep_sleep_is_a_state_of_its_own():
    assert read(tutorial(60, deep=50))[0] == {
        1: {"all.cpu": 1, "all.lpm": 9, "all.deep_lpm": 50, "all.tx": 0, "all.rx": 3}
    }
    assert read(period(0))[0][1]["all.deep_lpm"] == 3 and read(period(0))[0][1]["all.lpm"] == 6
    assert "all.deep_lpm" not in read(tutorial(60))[0][1] | read(period(0, cpu=10 * HZ))[0][1]


def test_the_most_exact_form_is_used():
    times, warnings = read([*tutorial(10, cpu=3), *period(0)])
    assert (times[1]["all.cpu"], warnings) == (1, [])


@pytest.mark.parametrize(
    "line",
    [
        "Energest: 3 1204 31564 88 1020",
        "[INFO: Energest  ] 1204,31564,88,1020",
        "CPU=1204 LPM=31564 TX=88 RX=1020",
        "cpu: 1204, transmit: 88, listen: 1020",
        '{"cpu_ticks": 1204, "lpm_ticks": 31564}',
    ],
)
def test_energest_lines_in_another_form_are_called_that(line):
    with pytest.raises(UserError, match=r"2 Energest line\(s\) in a form that .* not know .*line 2") as error:
        read(of_mote(1, [BOOT, line, line]))
    assert "keying service logs one" not in str(error.value)
    _, warnings = read([*of_mote(1, [*period(0), line]), *of_mote(2, [line])])
    assert warnings[0].startswith("Mote 2: 1 Energest line(s) in a form") and "Mote 1" not in str(warnings)


@pytest.mark.parametrize("line", ["  CC        os/sys/energest.c (1 of 90)", "CPU at 8 MHz", "tx 5 rx 4"])
def test_other_talk_is_not_taken_for_energest(line):
    with pytest.raises(UserError, match="The keying service logs one"):
        read([line])
