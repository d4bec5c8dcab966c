"""The build, pbctool and the reports say that a curve is broken."""

import io
import subprocess

import pytest
from pbctool.curves.registry import PAIRING_CURVES
from pbctool.logs.reader import read_log
from pbctool.paths import LIBRARY
from support.commands import pbctool
from support.logs import periods

FLAWS = {"ss239": "broken", "ss271": "broken", "ss353": "broken"}
FLAWS |= dict.fromkeys(("mnt4", "mnt6", "fst4"), "too weak to use")


@pytest.mark.parametrize("key", PAIRING_CURVES)
def test_only_the_sound_curves_build_without_permission(key):
    def make(*variables):
        command = ["make", "-f", LIBRARY / "sources.mk", "--eval=all: ;", "PBC_ARCH=portable", *variables]
        return subprocess.run([*command, f"PBC_PAIRING_CURVE={key}"], capture_output=True, text=True)

    plain, allowed = make(), make("PBC_ALLOW_BROKEN=1")
    assert (plain.returncode != 0, allowed.returncode) == (key in FLAWS, 0)
    assert ("Never deploy" in allowed.stdout) == (key in FLAWS) == PAIRING_CURVES[key].tier.needs_permission
    if key in FLAWS:
        assert FLAWS[key] in plain.stderr and "PBC_ALLOW_BROKEN=1" in plain.stderr
        assert f"{key} is {FLAWS[key]}" in allowed.stdout


@pytest.mark.parametrize("key", ["ss239", "mnt4"])
def test_each_command_warns(tmp_path, key):
    (tmp_path / "s.toml").write_text(
        f'platform = "z1"\ncurve = "{key}"\ntopology = {{ kind = "grid", rows = 1, columns = 2 }}\n'
    )
    for words in (
        ("kgc", "create", "master", "--curve", key),
        ("kgc", "issue", "master", "01" * 8, "-o", "node"),
        ("flash", "absent.z1", "--key", "node", "--", "cp", "{}", "copy"),
        ("sim", "s.toml", "--check"),
    ):
        assert f"{key} is {FLAWS[key]}" in pbctool(*words, cwd=tmp_path).stderr, words


def test_the_report_of_a_motes_own_log_warns():
    ready = "[PBC] ready v=1 status=0 address=0100000000000000"
    for remark, count in (("", 0), (" (broken curve: never deploy this firmware)", 1)):
        _, warnings = read_log(io.BytesIO("\n".join([ready + remark, *periods(2), ""]).encode()))
        assert sum("is broken" in warning for warning in warnings) == count
