"""How the log reader finds the motes' ids, whatever stands before their text."""

import json
from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbctool.errors import UserError
from pbctool.logs.layout import SAMPLE_EVENTS
from support.commands import pbctool
from support.logs import BOOT, HZ, period, periods, powertrace, read, totals, tutorial

# Shortly before a new day, month and year.
START = datetime(2024, 12, 31, 23, 59, 35)
TIMES = [
    "{us}",
    "{ms}",
    "{s:.3f}",
    "{ms}ms",
    "{epoch:.6f}",
    "{epoch:.0f}",
    "{now:%H:%M:%S}",
    "[{now:%Y-%m-%d %H:%M:%S},{milli:03}]",
    "{now:%Y-%m-%dT%H:%M:%S.%f}+01:00",
    "{now:%d.%m.%Y %H:%M:%S}",
    "{now:%b %d %H:%M:%S} pi4 cat[812]:",
    "[{now:%a %b %d %H:%M:%S %Y}]",
]
IDS = [
    "{id}",
    "ID:{id}",
    "[node {id}]",
    "Mote_{id}",
    "m3-{id}.lille",
    "node-a8-{id}",
    "{id}.firefly",
    "<{id}>",
]
ORDERS = ["{time}{gap}{id}{gap}", "{id}{gap}{time}{gap}", "{id}{gap}", "{time}{gap}INFO{gap}{id}{gap}"]
FORMS = {
    "summaries": lambda n, cpu: period(n, cpu=cpu * HZ),
    "service": lambda n, cpu: [totals(n, (n + 1) * cpu, lpm=(n + 1) * (10 - cpu) * HZ)],
    "tutorial": lambda n, cpu: tutorial(10 * (n + 1), cpu=(n + 1) * cpu),
    "powertrace": lambda n, cpu: [
        powertrace(
            n, [(n + 1) * s * HZ for s in (cpu, 10 - cpu, 0, 1)], [cpu * HZ, (10 - cpu) * HZ, 0, HZ], "0.18"
        )
    ],
}


def log_of(prefix, cpu_by_mote, form="summaries", reports=3, line_s=0.004):
    """Each mote reports every 10 s, in which its CPU was on for the given seconds."""
    lines = []
    for number in range(reports):
        for turn, (mote, cpu) in enumerate(cpu_by_mote.items()):
            for place, line in enumerate(FORMS[form](number, cpu)):
                s = 10 * (number + 1) + 0.05 * turn + line_s * place
                now = START + timedelta(seconds=s)
                units = {"us": round(s * 1e6), "ms": round(s * 1e3), "milli": now.microsecond // 1000}
                lines.append(prefix.format(id=mote, s=s, now=now, epoch=1.7e9 + s, **units) + line)
    return lines


def cpu_of(times):
    return {mote: sum(s for name, s in each.items() if name.endswith("cpu")) for mote, each in times.items()}


def surprises(warnings):
    return [warning for warning in warnings if "whole seconds" not in warning]


@settings(max_examples=300)
@given(
    st.dictionaries(st.integers(1, 400), st.integers(1, 9), min_size=1, max_size=4),
    *map(st.sampled_from, (TIMES, IDS, ORDERS, [" ", "\t", ";", ", ", " | "], list(FORMS), [0, 0.004])),
)
def test_the_id_is_found_in_any_prefix(motes, time, name, order, gap, form, line_s):
    times, warnings = read(log_of(order.format(time=time, id=name, gap=gap), motes, form, line_s=line_s))
    assert (cpu_of(times), surprises(warnings)) == ({mote: 3 * cpu for mote, cpu in motes.items()}, [])


@pytest.mark.parametrize("time", TIMES)
@pytest.mark.parametrize("form", FORMS)
def test_a_time_is_never_an_id(time, form):
    times, warnings = read(log_of(f"{time} ", {5: 2}, form, line_s=0))
    assert (cpu_of(times), surprises(warnings)) == ({1: 6}, [])
    with pytest.raises(UserError, match="mixes several motes"):
        read(log_of(f"{time} ", {5: 2, 6: 1, 7: 4}, form, line_s=0))


@pytest.mark.parametrize(
    "prefix",
    [
        "{us}:{id}:",
        "{id}:{us}:",
        "{s:.3f},{id},{id},r,",
        "run-7 {us} {id} ",
        "{now:%H:%M:%S} {us} {id} ",
        '{{"time": {s}, "node": {id}, "text": "',
        "t={ms} id={id} ",
        "/dev/ttyUSB{id}: ",
        "{ms} {id:03} ",
    ],
)
def test_other_prefixes(prefix):
    times, warnings = read(log_of(prefix, {12: 1, 3: 2}))
    assert (cpu_of(times), warnings) == ({3: 6, 12: 3}, [])


@pytest.mark.parametrize("prefix", ["{id} {us} ", "{us} {id} ", "{ms} {id} ", "{id} {ms} "])
def test_a_single_round_of_reports(prefix):
    times, warnings = read(log_of(prefix, {1: 1, 2: 2, 3: 3}, reports=1, line_s=0))
    assert (cpu_of(times), warnings) == ({1: 1, 2: 2, 3: 3}, [])


@pytest.mark.parametrize("prefix", ["{id} {us} ", "{us} {id} ", "{now:%b %d %H:%M:%S} pi4 ttyUSB{id}: "])
def test_logs_joined_end_to_end_where_the_first_mote_fills_the_sample(prefix):
    count = SAMPLE_EVENTS // 8 + 1
    times, warnings = read(log_of(prefix, {4: 1}, reports=count) + log_of(prefix, {2: 2}, reports=count))
    assert (cpu_of(times), warnings) == ({2: 2 * count, 4: count}, [])


@pytest.mark.parametrize(
    "names",
    [("m3-7", "a8-7"), ("00:12:4b:00:01:02:03:04", "00:12:4b:00:01:02:03:05"), ("fd00::2", "fd00::1")],
)
def test_names_without_numbers_of_their_own(names):
    times, [warning] = read(log_of("{epoch:.3f};{id};", dict(zip(names, (1, 2), strict=True))))
    assert cpu_of(times) == {1: 3, 2: 6} and "in order of appearance" in warning


def test_a_mote_that_reboots_after_each_report_is_one_mote():
    times, _ = read([f"22368,197,{totals(0, 2)}", f"23368,197,{BOOT}", f"33368,197,{totals(0, 2)}"])
    assert cpu_of(times) == {197: 4}


def test_motes_that_only_boot_do_not_hide_the_ids():
    said = [(2, BOOT), (5, BOOT), (6, BOOT), (1, totals(0, 1)), (1, totals(1, 2)), (4, totals(2, 3))]
    assert cpu_of(read([f"{n + 1}000000 {mote} {line}" for n, (mote, line) in enumerate(said)])[0]) == {
        1: 2,
        4: 3,
    }


def test_a_lost_line_end_keeps_each_event_with_its_mote():
    log = f"3 900000 {totals(0, 1)}\n4 900001 [PBC] ready v=1 status=0" + f"3 950000 {totals(1, 2)}\n"
    assert cpu_of(read(log + f"4 960000 {totals(0, 2)}")[0]) == {3: 2, 4: 2}
    times, _ = read([f"900000 3 {totals(0, 1)}", f"900001 3 [PBC] ready v=1 status=0{totals(0, 2)}"])
    assert cpu_of(times) == {3: 3}


def test_two_columns_that_name_the_same_motes():
    log = log_of("{epoch:.2f},1{id},{id},r,", {4: 1, 7: 2})
    times, [warning] = read(log)
    assert cpu_of(times) == {4: 3, 7: 6}
    assert "ambiguous: column 3 and column 2" in warning and "--id-column" in warning
    times, warnings = read(log, id_column=2)
    assert (cpu_of(times), warnings) == ({14: 3, 17: 6}, [])


def test_two_columns_that_make_different_motes(tmp_path):
    crossed = [(1, 5, 0, 1), (2, 6, 0, 2), (1, 6, 1, 3), (2, 5, 1, 4)]
    path = tmp_path / "log"
    path.write_text("\n".join(f"{a} {b} {line}" for a, b, n, s in crossed for line in period(n, cpu=s * HZ)))
    done = pbctool("report", path, "--platform", "sky")
    assert done.returncode == 1 and "ambiguous" in done.stderr and "--id-column" in done.stderr
    done = pbctool("report", path, "--platform", "sky", "--id-column", 1, "--json")
    assert {mote["id"]: mote["seconds"]["cpu"] for mote in json.loads(done.stdout)["motes"]} == {1: 4, 2: 6}


def test_the_last_report_of_each_mote_draws_a_doubt():
    times, warnings = read([f"9000000 3 {totals(7, 20)}", f"9000500 1 {totals(4, 21)}"])
    assert cpu_of(times) == {1: 21, 3: 20} and "not certain that column 2 has ids" in warnings[0]


def test_the_option_can_say_that_there_are_no_ids():
    assert list(read([f"42 {line}" for line in [BOOT, *periods(0, 1)]], id_column=0)[0]) == [1]


@pytest.mark.parametrize("column", [1, 3])
def test_the_option_must_name_a_column_with_ids(column):
    with pytest.raises(UserError, match=f"Column {column} has no ids. Line 1 has 2 column"):
        read(log_of("{now:%H:%M:%S} {id} ", {1: 1}), id_column=column)


@pytest.mark.parametrize(
    "prefix",
    [
        "{id}:{s:.3f}:",
        "{id}:{s:.3f} ",
        "{s:.0f}:{id}:",
        "{id}:{now:%H:%M:%S} ",
        "{id}:{now:%M:%S}.{milli:03}:",
        "{now:%M:%S}:{id}:",
    ],
)
@pytest.mark.parametrize("motes", [{4: 1}, {14: 1}, {4: 1, 14: 2}, {12: 1, 14: 2}], ids=str)
def test_an_id_joined_to_a_clock_is_read_or_pointed_out(prefix, motes):
    for reports in (1, 3):
        try:
            times, said = read(log_of(prefix, motes, reports=reports))
        except UserError as error:
            times, said = {}, [str(error)]
        is_right = cpu_of(times) == {mote: reports * cpu for mote, cpu in motes.items()}
        assert is_right or any("put a space between the id and the time" in each for each in said), said


@pytest.mark.parametrize("prefix", ["{now:%H:%M:%S}: ", "{now:%H:%M:%S}:{id}:", "{now:%M:%S}.000 ID:{id} "])
def test_a_plain_clock_beside_a_colon_draws_no_doubt(prefix):
    times, warnings = read(log_of(prefix, {1: 2}))
    assert (cpu_of(times), warnings) == ({1: 6}, [])
