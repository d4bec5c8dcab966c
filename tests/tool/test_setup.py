"""The messages of the build and the set-up, and the demo without Cooja."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from pbctool.paths import ROOT


def make(tmp_path, *variables, **environment):
    """Against a stand-in for Contiki-NG: each of these errors comes before the real one is read."""
    tree = tmp_path / "tree"
    (tree / "os").mkdir(parents=True)
    for name in ("os/contiki-main.c", "Makefile.identify-target", "Makefile.include"):
        (tree / name).touch()
    (tmp_path / "Makefile").write_text(f"all:\n\t@echo built\ninclude {ROOT}/Makefile.include\n")
    command = ["make", f"CONTIKI={tree}", "TARGET=native", *variables]
    return subprocess.run(command, cwd=tmp_path, env=os.environ | environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        (["CONTIKI="], "CONTIKI is not set"),
        (["CONTIKI=/usr"], "not a Contiki-NG tree"),
        (["PBC_PAIRING_CURVE=bn256"], "Set PBC_PAIRING_CURVE to bn254"),
        (["PBC_PROFILE=tiny"], "Set PBC_PROFILE to small"),
        (["PBC_KEYING=rsa"], "Set it to sok"),
        (["TARGET=nrf"], "Use sky, z1, exp5438, cc2538dk, openmote, zoul or native"),
        (["TARGET=sky", "CC=msp430-gcc"], "not the old mspgcc"),
    ],
)
def test_a_wrong_option_says_what_to_do(tmp_path, variables, message):
    done = make(tmp_path, *variables)
    assert done.returncode and message in done.stderr


def test_a_legacy_curve_builds_with_a_notice(tmp_path):
    assert re.search("legacy curve.*built", make(tmp_path, "PBC_PAIRING_CURVE=bn158").stdout, re.S)


def tools_folder(tmp_path, *programs):
    folder = tmp_path / "bin"
    folder.mkdir()
    for program in programs:
        (folder / program).symlink_to(shutil.which(program))
    return folder


def test_the_old_mspgcc_alone_is_named(tmp_path):
    folder = tools_folder(tmp_path, "make", "grep")
    (folder / "msp430-gcc").symlink_to(shutil.which("true"))
    done = make(tmp_path, "TARGET=sky", PATH=str(folder), XDG_CACHE_HOME=str(tmp_path))
    assert "old mspgcc" in done.stderr and "make setup" in done.stderr


def test_without_apt_the_set_up_lists_what_is_missing(tmp_path):
    folder = tools_folder(tmp_path, "bash", "dirname")
    environment = {"PATH": str(folder), "XDG_CACHE_HOME": str(tmp_path), "PYTHON": sys.executable}
    command = [ROOT / "tools/setup/setup.sh", "firmware", "oracles"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert all(name in done.stderr for name in ("program cc", "pari-gp", "msp430-elf-gcc"))
    assert not re.search("mspdebug|arm-none-eabi|qemu|avr", done.stderr)


@pytest.mark.parametrize(
    ("need", "packages"),
    [
        ("arm", {"gcc-arm-none-eabi", "libnewlib-dev", "qemu-system-arm"}),
        ("avr", {"gcc-avr", "avr-libc", "libsimavr-dev", "libelf-dev"}),
    ],
)
def test_each_port_has_a_need_of_its_own(tmp_path, need, packages):
    environment = {"PATH": str(tools_folder(tmp_path, "bash", "dirname"))}
    command = [ROOT / "tools/setup/setup.sh", "--no-venv", need]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert set(re.findall(r"Debian package (.*)\)", done.stderr)) == packages | {"gcc", "libc6-dev", "make"}


@pytest.mark.parametrize(
    ("target", "needs"), [("demo", set()), ("test-host", set()), ("bench", {"avr"}), ("test", {"arm", "avr"})]
)
def test_only_the_targets_that_use_a_port_wait_for_its_compiler(target, needs):
    commands = subprocess.check_output(["make", "-n", "-C", ROOT, target], text=True)
    assert {"arm", "avr"} & set(re.search(r"setup\.sh (.*)", commands)[1].split()) == needs


@pytest.mark.msp430
def test_the_demo_on_the_runner(tmp_path):
    environment = os.environ | {"CONTIKI": "", "COOJA": ""}
    command = [sys.executable, "-m", "pbctool.cli.demo"]
    output = subprocess.check_output(command, env=environment, cwd=tmp_path, text=True)
    report = json.loads((tmp_path / "build/sims/demo/report.json").read_text())
    assert [report[key] for key in ("scenario", "engine", "links_keyed", "problems")] == [
        *("sok-z1-grid9", "runner", 12, [])
    ]
    assert "12 of 12 links keyed" in (tmp_path / "build/sims/demo/report.html").read_text()
    assert "mJ" in output and "CONTIKI=" in output.splitlines()[-1]
