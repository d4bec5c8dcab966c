"""The log reader: the forms that it reads, and what it makes of damage."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbctool.errors import UserError
from pbctool.logs import source
from support.logs import BOOT, HZ, of_mote, period, periods, read, totals

WITH_IDS = [
    "1200000 {} ",
    "1200000:{}:",
    "1200000,{},",
    "1200000\t{}\t",
    "1200000 node-{} ",
    "00:01.200\tID:{}\t",
    "00:01.200    ID:{}    ",
    "13:05:01.200\tID:{}\t",
    "1200\tID:{}\t",
    "1703505907.123456;m3-{};",
    "1200000 {} no line end...",
]
WITHOUT_IDS = [
    "",
    "[2025-03-04 12:05:07] ",
    "[2025-03-04 12:05:07.123] ",
    "2025-03-04T12:05:17+01:00 ",
    "Mar 04 12:05:17 ",
    "12:15:17 ",
    "12:15:17: ",
    "12:15:17.123 -> ",
    "[12.000345 0.000120] ",
    "1703505907.123 ",
    "\x1b[0;32m",
    "\0\xfe\xff",
]
STYLES = [
    str,
    str.upper,
    str.lower,
    lambda line: line.replace("] ", "] \x1b[0m"),
    lambda line: line.replace("] ", "] [simple-energest.c: 69] "),
    lambda line: line.replace("[INFO: Energest  ] ", ""),
    lambda line: " ".join(line.split()),
    lambda line: line.replace("  ", "\t"),
    lambda line: line.replace("  ", " \xa0"),
    lambda line: line + "  ",
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"]
JUNK = ["", "Total time: 12", "sent to node 7", "=~=~= PuTTY log 2025.03.04 =~=~=", "\xff\0\x1b[", "CPU: 5/6"]


@st.composite
def measured(draw):
    total = draw(st.sampled_from([HZ, 10 * HZ - 214, 60 * HZ, 40_000 * HZ]))
    cpu, tx, rx = (draw(st.integers(0, total // 2)) for _ in range(3))
    return {"total": total, "cpu": cpu, "tx": tx, "rx": rx}


def seconds_of(measures):
    ticks = {state: sum(each[state] for each in measures) for state in ("total", "cpu", "tx", "rx")}
    ticks["lpm"] = ticks.pop("total") - ticks["cpu"]
    if deep := sum((each["total"] - each["cpu"]) // 3 for each in measures):
        ticks |= {"lpm": ticks["lpm"] - deep, "deep_lpm": deep}
    return {f"all.{state}": count / HZ for state, count in ticks.items()}


def lines_of(measures):
    return [BOOT, *(line for number, each in enumerate(measures) for line in period(number, **each))]


boots = st.lists(st.lists(measured(), min_size=1, max_size=3), min_size=1, max_size=3)


@settings(max_examples=150)
@given(st.dictionaries(st.integers(1, 65535), boots, min_size=1, max_size=3), st.data())
def test_any_form_gives_the_same_seconds(motes, data):
    prefix = data.draw(st.sampled_from(WITH_IDS + WITHOUT_IDS))
    style, end, encoding = (
        data.draw(st.sampled_from(choices)) for choices in (STYLES, ["\n", "\r\n", "\r", "\r\r\n"], ENCODINGS)
    )
    chance = data.draw(st.randoms(use_true_random=True))
    if prefix in WITHOUT_IDS:
        motes = {1: next(iter(motes.values()))}
    queues = {number: [line for boot in each for line in lines_of(boot)] for number, each in motes.items()}
    turns = [number for number, queue in queues.items() for _ in queue]
    chance.shuffle(turns)
    lines = []
    for number in turns:
        lines.append(prefix.format(number) + style(queues[number].pop(0)))
        if chance.random() < 0.2:
            lines.append(chance.choice(JUNK))
    times, warnings = read(end.join(lines).encode(encoding))
    assert times == {number: seconds_of(list(itertools.chain(*each))) for number, each in motes.items()}
    # These motes run for very different times, which test_log_shortfalls.py is about.
    warnings = [warning for warning in warnings if "looks cheaper" not in warning]
    assert all("reboot(s)" in warning for warning in warnings)
    assert len(warnings) == sum(len(each) > 1 for each in motes.values())


@settings(max_examples=200)
@given(st.lists(measured(), min_size=3, max_size=3), st.integers(0, 6), st.data())
def test_damage_to_a_period_is_reported_or_harmless(measures, place, data):
    lines = lines_of(measures)
    line = lines[9 + place]
    lines[9 + place] = line[: data.draw(st.integers(0, len(line) - 1))]
    times, warnings = read(lines)
    assert times[1] == seconds_of(measures[::2] if warnings else measures)


@settings(max_examples=100)
@given(st.lists(st.binary(max_size=30) | st.sampled_from([*periods(0, 1), totals(0, 1), BOOT, "\n", "7 2 "])))
def test_any_bytes_give_a_result_or_a_message(pieces):
    try:
        times, said = read(b"".join(p if isinstance(p, bytes) else p.encode() for p in pieces))
        assert times and all(seconds >= 0 for mote in times.values() for seconds in mote.values())
    except UserError as error:
        said = str(error).split("\n")
    assert all(line.isascii() and line.isprintable() for line in said)


@pytest.mark.parametrize("chunk", [7, 64, 1001])
def test_where_a_read_ends_does_not_matter(monkeypatch, chunk):
    log = "\r\n".join([*periods(0, 1), "x" * 5000, *period(3)]).encode("utf-16")
    expected = read(log)
    monkeypatch.setattr(source, "CHUNK", chunk)
    assert read(log) == expected and "line 17" in expected[1][0] and "line 18" in expected[1][1]


def replaced(lines, old, new):
    return "\n".join(lines).replace(old, new, 1)


GUI_HEADER = "-- Log Listener [ID:9 Starting Contiki]: Started at Tue, 4 Mar 2025 12:05:07 +0100"


@pytest.mark.parametrize(
    ("log", "cpu_s", "warning"),
    [
        (periods(0, 1)[:-3], 1, "1 cut-off or garbled Energest report(s) left out (at line 9)"),
        ([*period(0), "[INFO: Energest  ] --- Peri"], 1, "1 cut-off"),
        (periods(0, 3), 2, "2 period(s) missing"),
        (periods(5, 6), 2, "5 period(s) missing"),
        (periods(0, 1, 1, 2), 3, "number of the one before"),
        (periods(0, 1, 0, 1, 2), 5, "no boot message"),
        ([*periods(0, 1), BOOT, *period(0)], 3, "1 reboot(s) (at line 17)"),
        (replaced(periods(0, 1), " 32768/", " 3268/"), 1, "do not add up"),
        (replaced(periods(0, 1), " 100/", " 109/"), 1, "do not add up"),
        (replaced(periods(0, 1, 2), "(10 s", "(1 s"), 3, "1 heading(s) do not fit 32,768"),
        (periods(0, 1, cpu=65536, total=655360, hz=65536), 2, "65,536 ticks a second"),
        (periods(0, 1, cpu=62500, total=625000, hz=62500), 2, "62,500 ticks a second"),
        (periods(0, 1, cpu=8000, total=80000, hz=8000, rx=0), 2, "no known tick rate"),
        (periods(0, 1, cpu=10**7, total=10**7, hz=10**6), 20, "native Cooja mote"),
        ([*of_mote(1, period(0)), *period(7)], 1, "no mote id are left out"),
        ([*of_mote(1, period(0)), *of_mote(2, [BOOT])], 1, "Mote 2: no whole Energest report"),
        (of_mote(1, periods(0, 1, 2, 0, 3, 1)), 6, "may mix motes"),
        ([GUI_HEADER, *of_mote(1, period(0))] * 2, 2, "2 recordings"),
        ([totals(0, 1), totals(3, 4)], 4, "2 report(s) missing"),
        ([totals(0, 1), totals(1, 40), totals(2, 5)], 40, "below the one before"),
        ([totals(0, 1), totals(1, 900), totals(2, 5), totals(3, 6)], 6, "below the one before"),
        ([totals(11, 1), totals(2, 2), totals(13, 3)], 3, "missing"),
        ([totals(65535, 7), totals(0, 8)], 8, "missing"),
        ([totals(0, 1), totals(1, 2)[:50] + "[PBC] ready v=1", totals(0, 3)], 4, "1 cut-off"),
        ([totals(0, 1), totals(1, 2).replace("v=1", "v=7")], 1, "later pbctool"),
        ([totals(0, 3, hz=1000, lpm=0)], 3, "native Cooja mote"),
    ],
)
def test_trouble_is_reported(log, cpu_s, warning):
    times, warnings = read(log)
    assert list(times) == [1]
    assert sum(seconds for name, seconds in times[1].items() if name.endswith("cpu")) == cpu_s
    assert any(warning in each for each in warnings), warnings


def test_the_keying_services_lines_come_before_summaries():
    times, warnings = read([GUI_HEADER, *period(0), totals(0, 4), *period(1)])
    assert times[1]["compute.cpu"] == 4 and not warnings


def booted(number):
    return [BOOT, f"[INFO: Main      ] Node ID: {number}"]


@pytest.mark.parametrize(
    "log",
    [
        periods(0, 0, 1, 1),
        periods(40, 7, 41, 8),
        [BOOT, BOOT, *periods(0, 0, 0, 1, 1, 1)],
        [line for line in periods(0, 1) for _ in range(2)],
        [*booted(1), *period(0), *booted(2), *period(0)],
        [totals(0, 1), totals(0, 2), totals(1, 3), totals(1, 4)],
        [f"[PBC] ready v=1 status=0 address=0{n}00 (keys)\n{totals(0, n)}" for n in (1, 2)],
    ],
)
def test_motes_without_ids_are_not_summed(log):
    with pytest.raises(UserError, match=r"mixes several motes.*log\.log"):
        read(log)


def test_a_log_with_only_a_broken_period_says_so():
    with pytest.raises(UserError, match=r"(?s)no whole Energest report.*cut-off"):
        read(period(0)[:4])
