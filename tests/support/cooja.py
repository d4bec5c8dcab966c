"""What the tests of whole firmware share."""

import json
import subprocess

from pbctool.energy.platforms import PLATFORMS
from pbctool.paths import ROOT
from pbctool.sim.cooja import csc, simulator
from pbctool.sim.lines import LOG_NAME, read_lines
from pbctool.sim.topology import grid

from support.commands import pbctool
from support.engine import TOLERANCE, figures, without_timing_error

APPS = ROOT / "tests/contiki/apps"


def run(folder, platform, images, pattern, count=1, script=None, may_reset=False):
    motes = {
        n: (image, position)
        for image, (n, position) in zip(images, grid(1, len(images)).items(), strict=True)
    }
    csc.write_csc(
        folder / "test.csc", PLATFORMS[platform], 1, motes, script or csc.script(pattern, count, 0.1, 90)
    )
    lines, warnings = simulator.run(folder / "test.csc")
    assert may_reset or not warnings
    return lines


def simulate(scenario, folder, *options):
    done = pbctool("sim", scenario, "-o", folder, *options)
    assert done.returncode == 0, done.stderr
    return json.loads((folder / "report.json").read_text()), read_lines(folder / LOG_NAME)


def assert_meters_agree(report, lowest_for_cpu=0.97):
    for state, both in report["cross_check"].items():
        assert (
            (lowest_for_cpu if state == "cpu" else 0.97) < both["energest_s"] / both["emulator_s"] < 1.03
        ), state


def assert_native_motes_agree(emulated, folder):
    """Runs a Z1 scenario's native twin. It must be near Cooja's figures, with and without their error."""
    name = emulated["scenario"].replace("-z1-", "-cooja-")
    report, _ = simulate(ROOT / f"cooja-sims/{name}.toml", folder)
    assert (report["platform"], report["timed_as"], report["currents"]) == (
        "cooja",
        "z1",
        emulated["currents"],
    )
    assert_meters_agree(report)
    for kind, theirs in (("raw", figures(emulated)), ("corrected", without_timing_error(emulated))):
        for figure, ours in figures(report).items():
            difference = ours / theirs[figure] - 1
            print(f"{name} {figure}: {kind} {theirs[figure]:.2f}, native {ours:.2f}, {difference:+.1%}")
            assert abs(difference) < TOLERANCE, (kind, figure)


def output_until(image, last):
    with subprocess.Popen([image], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            text = ""
            while last not in text and (line := process.stdout.readline()):
                text += line
            return text
        finally:
            process.kill()


def text_of(lines, mote=1):
    return "\n".join(line.text for line in lines if line.mote == mote)


def write_application(folder, source, *settings):
    lines = ["CONTIKI_PROJECT = app", "all: app", "MAKE_NET = MAKE_NET_NULLNET", *settings]
    (folder / "Makefile").write_text("\n".join([*lines, f"include {ROOT}/Makefile.include\n"]))
    (folder / "app.c").write_text(source)
    return folder
