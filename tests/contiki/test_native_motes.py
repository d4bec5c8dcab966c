"""Cooja's native motes. test_cooja.py holds their time and energy against emulated ones."""

import re
import shutil

import pytest
from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.sim import capture
from pbctool.sim.cooja import csc, simulator
from pbctool.sim.cooja.firmware import build_firmware, contiki_tree
from pbctool.sim.judging.outcome import KEY_LINE
from support.commands import pbctool
from support.cooja import APPS, assert_meters_agree, simulate, text_of, write_application
from support.saved import OUR_LINE, contents, native_layout

pytestmark = pytest.mark.cooja

JOIN_S, REBOOT_S, FOREIGN = 5, 20, 4
FAULTS = f"""
platform = "cooja"
timed_as = "z1"
curve = "bn158"
application = "{APPS / "traffic"}"
link_security = true
run_on_s = 5
faults = [
  {{ kind = "foreign", near = 1 }},
  {{ kind = "late_join", mote = 3, at_s = {JOIN_S} }},
  {{ kind = "reboot", mote = 2, at_s = {REBOOT_S} }},
]
topology = {{ kind = "line", motes = 3 }}
"""
DATA_TYPE, ACKNOWLEDGEMENT_REQUEST = 1, 0x20


def times_of(lines, mote, text):
    return [line.time_s for line in lines if line.mote == mote and text in line.text]


def check_that_refused_frames_are_acknowledged(lines):
    """The neighbours of a rebooted mote go on sending under keys that it has lost."""
    start = times_of(lines, 2, "[PBC] ready")[-1]
    end = min(time for time in times_of(lines, 2, "[PBC] key") if time > start)
    window = [line for line in lines if start < line.time_s < end]
    frames = capture.frames(window)
    unicasts = {
        (line.mote, frame[2])
        for line, frame in frames
        if frame[0] & 7 == DATA_TYPE and frame[0] & ACKNOWLEDGEMENT_REQUEST
    }
    acknowledged = {frame[2] for line, frame in frames if line.mote == 2 and len(frame) == 3}
    assert unicasts and {number for _, number in unicasts} <= acknowledged
    assert "got " not in text_of(window, 2)


def test_link_security_through_faults(tmp_path):
    (tmp_path / "faults.toml").write_text(FAULTS)
    report, lines = simulate(tmp_path / "faults.toml", tmp_path, "--pcap")
    assert report["links_keyed"] == 2 and all(link["keyed_at_s"] > REBOOT_S for link in report["links"])
    assert_meters_agree(report)
    assert min(times_of(lines, 3, "[PBC] ready")) > JOIN_S
    assert all(mote["seconds"]["lpm"] > mote["seconds"]["cpu"] / 2 for mote in report["motes"])

    # The stored seed has moved on, so the nonces after the reboot are new.
    nonces = [match[2] for line in lines if line.mote == 2 and (match := KEY_LINE.search(line.text))]
    assert len(set(nonces)) == len(nonces) == 4
    assert text_of(lines, 2).count("got reading") > 10 and "got " not in text_of(lines, FOREIGN)
    assert not any(b"reading" in frame for _, frame in capture.frames(lines))
    check_that_refused_frames_are_acknowledged(lines)

    (library,) = (tmp_path / "motes").glob("*.cooja")
    assert "take only simulation keys" in pbctool("flash", library, "--", "{}").stderr
    # The file for the GUI needs nothing of pbctool's, and gives the same run.
    # Cooja goes on for a moment after its script has ended, so only the meters' last lines may differ.
    count = 1 + max(n for n, line in enumerate(lines) if not line.text.startswith("[SIM]"))
    assert simulator.run(tmp_path / "faults.csc")[0][:count] == lines[:count]


def test_our_medium_gives_the_same_run_as_coojas(tmp_path):
    """The first seconds of a lossy grid, when most frames overlap others."""
    head = 'platform = "cooja"\ntimed_as = "z1"\ncurve = "bn158"\nloss_percent = 10\ntime_limit_s = 4\n'
    (tmp_path / "grid.toml").write_text(head + 'topology = { kind = "grid", rows = 8, columns = 8 }')
    assert pbctool("sim", tmp_path / "grid.toml", "-o", tmp_path, "--prepare").returncode == 0
    text = (tmp_path / "grid.csc").read_text()
    assert csc.MEDIUM in text
    (tmp_path / "ours.csc").write_text(text.replace(csc.MEDIUM, csc.LARGE_MEDIUM))
    theirs, ours = (
        [line for line in simulator.run(tmp_path / name)[0] if line.time_s < 4]
        for name in ("grid.csc", "ours.csc")
    )
    assert sum("[SIM] sent" in line.text for line in ours) > 1000 and ours == theirs


def test_rpl_udp_in_a_users_own_file(tmp_path):
    project = tmp_path / "my project"
    shutil.copytree(contiki_tree() / "examples/rpl-udp", project / "app")
    makefile = project / "app/Makefile"
    settings = f"PBC_LINK_SECURITY = 1\nPBC_PAIRING_CURVE = bn158\n{OUR_LINE}"
    makefile.write_text(
        makefile.read_text().replace("include $(CONTIKI)/M", f"{settings}include $(CONTIKI)/M")
    )
    motes = {1: ("udp-server", 0), 2: ("udp-client", 40), 300: ("udp-client", 80)}
    (project / "my.csc").write_text(native_layout(motes, "PBC_TIMED_AS=exp5438 PBC_CLOCK_MHZ=25"))
    before = contents(project)
    report, lines = simulate(project / "my.csc", tmp_path / "out", "--run-on", "90")
    assert contents(project) == before
    assert [link["motes"] for link in report["links"] if link["keyed_at_s"]] == [[1, 2], [2, 300]]
    assert [report[key] for key in ("platform", "timed_as", "clock_mhz")] == ["cooja", "exp5438", 25]
    assert "Received response 'hello" in text_of(lines, 300)


def test_csma_cannot_be_called_past_link_security(tmp_path):
    source = """#include "net/mac/csma/csma.h"
        AUTOSTART_PROCESSES(NULL);
        void send(void) { csma_driver.send(NULL, NULL); }"""
    write_application(tmp_path, source, "PBC_LINK_SECURITY = 1", "PBC_PAIRING_CURVE = bn158")
    with pytest.raises(UserError, match=r"app\.o calls CSMA itself"):
        build_firmware(tmp_path, "cooja", tmp_path / "build")


@pytest.mark.parametrize(
    ("target", "variable", "message"),
    [
        ("cooja", "PBC_TIMED_AS=zoul", "Set it to sky, z1 (the default) or exp5438"),
        ("cooja", "PBC_CLOCK_MHZ=25", "unset for PBC_TIMED_AS=z1"),
        ("cooja", "PBC_MEMORY_MODEL=large", "no choice of memory model"),
        ("native", "PBC_TIMED_AS=z1", "unset for TARGET=native"),
    ],
)
def test_options_that_do_not_apply_are_refused(tmp_path, target, variable, message):
    with pytest.raises(UserError, match=re.escape(message)):
        build_firmware(ROOT / "examples/sok-handshake", target, tmp_path, [variable])
