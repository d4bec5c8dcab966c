"""pbctool report."""

import bz2
import csv
import gzip
import json
import lzma
import random
import re

import pytest
from pbctool.paths import ROOT
from support.commands import pbctool
from support.logs import period, read
from support.samples import SAMPLES, shared

LINE = (
    "[PBC] energy v=1 n={} hz=100 compute.cpu={} handshake.cpu=20 handshake.tx=10 handshake.rx=30 "
    "rest.cpu=80 rest.lpm=500 rest.tx=40 rest.rx=920 end\n"
)


def report(path, platform="sky"):
    return json.loads(pbctool("report", path, "--platform", platform, "--json").stdout)


def test_seconds_and_millijoules_by_phase(tmp_path):
    (tmp_path / "log").write_text("noise\n" + LINE.format(0, 100) + LINE.format(1, 400))
    [mote] = report(tmp_path / "log")["motes"]
    assert (mote["id"], mote["seconds"]) == (1, {"cpu": 5, "lpm": 5, "tx": 0.5, "rx": 9.5})
    assert mote["energy_mj"]["total"] == pytest.approx(3 * (5 * 1.8 + 5 * 0.0545 + 0.5 * 17.7 + 9.5 * 20))
    assert mote["phases"]["compute"]["energy_mj"]["total"] == pytest.approx(3 * 4 * 1.8)
    assert mote["phases"]["handshake"]["seconds"] == {"cpu": 0.2, "lpm": 0, "tx": 0.1, "rx": 0.3}
    assert report(tmp_path / "log", "z1")["motes"][0]["energy_mj"]["cpu"] == pytest.approx(3 * 5 * 8 * 0.515)


def test_an_exp5438s_current_follows_its_clock(tmp_path):
    (tmp_path / "log").write_text(LINE.format(0, 400))
    for option, mhz, milliamps in (
        ([], 16, 4.94),
        (["--clock-mhz", 8], 8, 1.84),
        (["--clock-mhz", 25], 25, 8.9),
    ):
        given = json.loads(
            pbctool("report", tmp_path / "log", "--platform", "exp5438", "--json", *option).stdout
        )
        assert given["clock_mhz"] == mhz
        assert given["motes"][0]["energy_mj"]["cpu"] == pytest.approx(3 * 5 * milliamps)
    done = pbctool("report", tmp_path / "log", "--platform", "z1", "--clock-mhz", 16)
    assert done.returncode == 1 and "no choice of clock" in done.stderr


def test_boots_add_up_and_a_cut_line_is_reported():
    lines = [LINE.format(0, 100), LINE.format(1, 400), LINE.format(0, 50), LINE.format(1, 9000)[:-12]]
    motes, warnings = read("".join(lines))
    assert motes[1]["compute.cpu"] == 4.5
    assert "Mote 1: 1 cut-off" in warnings[0]


def test_the_frozen_log_and_its_table():
    assert [mote["seconds"]["cpu"] for mote in report(SAMPLES / "sky-pair-v1.log")["motes"]] == pytest.approx(
        [(657844 + 21738 + 70045) / 32768, (577480 + 23079 + 62229) / 32768]
    )
    table = pbctool("report", SAMPLES / "sky-pair-v1.log", "--platform", "sky").stdout
    assert "22.877" in table and "CPU 1.8 mA" in table and "data sheet" in table


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("latin-1", "\r")]
)
def test_logs_as_terminals_save_them(tmp_path, encoding, newline):
    text = "\xff\0boot noise\n" + (SAMPLES / "sky-pair-v1.log").read_text().replace("[PBC]", "\x1b[0m[PBC]")
    (tmp_path / "log").write_text(text, encoding, newline=newline)
    assert report(tmp_path / "log") == report(SAMPLES / "sky-pair-v1.log")


@pytest.mark.parametrize(
    "name", ["gui-save.txt", "script-colons.testlog", "script-spaces.testlog", "serial-one-mote.log"]
)
def test_simple_energest(name):
    expected = json.loads(shared("logs/expected-seconds.json").read_text())[name]
    given = report(shared(f"logs/{name}"))
    motes = given["motes"]
    assert given["warnings"] == []
    assert {str(mote["id"]): pytest.approx(mote["seconds"], abs=1e-4) for mote in motes} == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [("hello\n", "simple-energest"), (LINE.format(0, 1).replace("v=1", "v=2"), "later pbctool")],
)
def test_a_log_that_cannot_be_read_says_why(tmp_path, text, message):
    (tmp_path / "log").write_text(text)
    done = pbctool("report", tmp_path / "log", "--platform", "sky")
    assert done.returncode == 1 and message in done.stderr


def test_the_shipped_log():
    path = ROOT / "examples/logs/simple-energest.log"
    given = report(path)
    assert [mote["id"] for mote in given["motes"]] == [1, 2, 3, 4] and not given["warnings"]
    for mote in given["motes"]:
        for state, name in (("cpu", "CPU"), ("tx", "Radio Tx")):
            ticks = re.findall(rf"^\d+ {mote['id']} .*\] {name} +: +(\d+)/", path.read_text(), re.M)
            assert 0 < mote["seconds"][state] == pytest.approx(sum(map(int, ticks)) / 32768, abs=1e-6)


def test_a_dash_is_standard_input():
    path = SAMPLES / "sky-pair-v1.log"
    done = pbctool("report", "-", "--platform", "sky", "--json", input=path.read_text())
    assert json.loads(done.stdout) == report(path)
    assert "Standard input: The log is empty" in pbctool("report", "-", "--platform", "sky", input="").stderr


@pytest.mark.parametrize(
    ("pack", "message"),
    [
        (gzip.compress, "compressed with gzip"),
        (lzma.compress, "compressed with xz"),
        (bz2.compress, "compressed with bzip2"),
        (lambda log: b"PK\x03\x04" + log, "zip archive"),
        (lambda log: b"\x7fELF" + log, "ELF firmware"),
        (lambda _: random.Random(1).randbytes(5000), "baud rate"),
    ],
)
def test_a_file_of_another_kind_is_named(tmp_path, pack, message):
    (tmp_path / "log").write_bytes(pack(LINE.format(0, 1).encode()))
    done = pbctool("report", tmp_path / "log", "--platform", "sky")
    assert done.returncode == 1 and message in done.stderr


def test_no_text_from_a_log_reaches_the_terminal(tmp_path):
    text = "\x1b]0;MARK\x07[red]MARK[/blue]<b>"
    path = tmp_path / "\x1b[2Jlog"
    for whole in ("", LINE.format(0, 1)):
        path.write_text(f"-- Log Listener [{text}]\n" * 2 + whole + LINE.format(text, text) + text)
        done = pbctool("report", path, "--platform", "sky")
        said = done.stdout + done.stderr
        assert "cut-off" in said and "MARK" not in said and "\x1b" not in said
    path.unlink()
    assert "\\x1b[2Jlog: No such file" in pbctool("report", path, "--platform", "sky").stderr


def test_the_frozen_currents_replace_the_built_in_ones(tmp_path):
    (tmp_path / "a.log").write_text("\n".join(period(0)))
    words = "report", tmp_path / "a.log", "--currents", SAMPLES / "currents-v1.toml", "--json", "--platform"
    found = json.loads(pbctool(*words, "z1").stdout)
    [mote] = found["motes"]
    millicoulombs = 1 * 4.2 + 9 * 0.002 + 100 / 32768 * 17 + 5 * 19
    assert mote["energy_mj"]["total"] == pytest.approx(3.3 * millicoulombs)
    assert mote["battery_percent"] == pytest.approx(100 * millicoulombs / 3600 / 220, rel=1e-3)
    assert found["currents"]["source"] == "A sample"
    assert "sky is missing" in pbctool(*words, "sky").stderr


def test_a_logs_page_and_csv_keep_text_as_text(tmp_path):
    log, currents = tmp_path / "<b>.log", tmp_path / "c.toml"
    log.write_text("\n".join(["<script>", *period(0)]))
    currents.write_text('[z1]\nsource = "=A1 <script>"\ncpu_ma = 1')
    words = "report", log, "--platform", "z1", "--currents", currents, "--csv", tmp_path / "a.csv", "--html"
    assert pbctool(*words, tmp_path / "a.html").returncode == 0
    page = (tmp_path / "a.html").read_text()
    assert "&lt;b&gt;.log" in page and "<svg" in page and "<script" not in page
    with (tmp_path / "a.csv").open() as file:
        [row] = csv.DictReader(file)
    assert row["currents.source"].startswith("'=A1 <script>; LPM, TX, RX from Contiki-NG")
    assert float(row["energy_mj.cpu"]) == 3
    assert "named twice" in pbctool(*words, log).stderr and log.read_text().startswith("<script>")
