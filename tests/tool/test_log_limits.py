"""Large and awkward logs. Run as a program, this measures the figures in docs/logs.md."""

import io
import itertools
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import pytest
from pbctool.errors import UserError
from pbctool.logs import source
from pbctool.logs.notes import MOST_WARNINGS
from pbctool.logs.reader import MOST_MOTES, read_log
from support.logs import of_mote, period, read, totals

AWKWARD = ["1", " ", "1:", "cpu : 1/", "[PBC] energy ", "\x1b[1;", "ID: ", ";a-", "[PBC] ready ", "--- per"]


def awkward_lines():
    for piece in itertools.cycle(AWKWARD):
        yield f"{piece * (4000 // len(piece))} Energest CPU : 1/ 1 (1 permil)\n"


def reports(motes):
    for number in itertools.count():
        for mote in range(1, motes + 1):
            yield "\n".join(of_mote(mote, period(number))) + "\n"


KINDS = {
    "summaries of 100 motes": lambda: reports(100),
    "summaries of 5,000 motes": lambda: reports(MOST_MOTES),
    "keying service": lambda: (f"1 1 {totals(n % 65536, n)}\n" for n in itertools.count()),
    "application's talk": lambda: itertools.repeat("1200000 1 [INFO: App       ] Sending request 17\n" * 99),
    "lines that invite backtracking": awkward_lines,
    "lines of 1 MB": lambda: itertools.repeat("Energest " * 111_111 + "\n"),
    "one endless line": lambda: itertools.repeat("Energest " * 1000),
}


def fill(file, kind, size):
    for text in KINDS[kind]():
        size -= file.write(text.encode())
        if size <= 0:
            break
    file.write("\n".join(["", *of_mote(1, period(0))]).encode())


def log_of(kind, size):
    file = io.BytesIO()
    fill(file, kind, size)
    return file


def seconds_to_read(file):
    file.seek(0)
    start = time.process_time()
    assert read_log(file)[0]
    return time.process_time() - start


@pytest.mark.parametrize("kind", KINDS)
def test_time_is_linear(kind):
    small, large = (seconds_to_read(log_of(kind, size)) for size in (250_000, 2_000_000))
    assert large < 3 * 8 * small + 0.2


def test_the_cost_of_a_line_is_linear_in_its_length(monkeypatch):
    monkeypatch.setattr(source, "LONGEST_LINE", 1 << 20)
    for piece in AWKWARD:
        line = f"{piece * (100_000 // len(piece))} Energest CPU : 1/ 1 (1 permil)"
        assert seconds_to_read(io.BytesIO("\n".join([*period(0), line]).encode())) < 1, piece


@pytest.mark.parametrize(
    ("kind", "size"),
    [("summaries of 100 motes", 2e6), ("application's talk", 8e6), ("one endless line", 8e6)],
)
def test_memory_does_not_grow_with_the_log(kind, size):
    file = log_of(kind, size)
    tracemalloc.start()
    try:
        seconds_to_read(file)
        assert tracemalloc.get_traced_memory()[1] < 1_500_000
    finally:
        tracemalloc.stop()


def test_an_endless_line_is_refused_before_its_end():
    file = io.BytesIO(b"x" * 2 * source.LONGEST_RUN)
    with pytest.raises(UserError, match="16 MiB with no line end"):
        read_log(file)
    assert file.tell() < 1.1 * source.LONGEST_RUN


def test_a_large_file_is_refused_unread(tmp_path):
    with (tmp_path / "log").open("w+b") as file:
        file.truncate(source.LARGEST_FILE + 1)
        with pytest.raises(UserError, match="limit of 1 GiB"):
            read_log(file)
        assert file.tell() == 0


def test_a_stream_has_the_same_limit(monkeypatch):
    monkeypatch.setattr(source, "LARGEST_FILE", 100_000)
    with pytest.raises(UserError, match="over the limit"):
        read("talk\n" * 30_000)


def test_motes_are_limited():
    lines = [f"1 {number} {totals(0, 1)}" for number in range(1, MOST_MOTES + 2)]
    assert len(read(lines[:-1])[0]) == MOST_MOTES
    with pytest.raises(UserError, match="Line 5001 passes the limit of 5,000 motes"):
        read(lines)


def test_warnings_are_limited_and_the_common_ones_come_first():
    _, warnings = read([line for n in range(1, 201) for line in of_mote(n, period(1, cpu=327680))])
    assert len(warnings) == MOST_WARNINGS and warnings[-1] == "152 more warnings are not shown."
    assert warnings[0].startswith("Motes 1, 2, 3, 4, 5, 6, 7, 8 and 192 more: the CPU never sleeps")


MEASURED = """
import resource, sys, time, pbctool.cli
pbctool.cli.main()
print(f"{time.process_time():.1f} s, {resource.getrusage(0).ru_maxrss * 1024 / 1e6:.0f} MB", file=sys.stderr)
"""

if __name__ == "__main__":
    for kind, megabytes in itertools.product(KINDS, (20, 200)):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "log")
            with path.open("wb") as file:
                fill(file, kind, megabytes * 10**6)
            command = [sys.executable, "-c", MEASURED, "report", path, "--platform", "sky", "--json"]
            done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
            print(f"{kind}, {megabytes} MB: {done.stderr.splitlines()[-1]}", flush=True)
