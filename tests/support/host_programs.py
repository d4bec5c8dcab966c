"""The programs in tests/network, which run whole networks of the real state machines on the host."""

import json
import subprocess

from pbctool.make import make
from pbctool.paths import ROOT


def build(folder, program, options):
    make(folder, ["-f", str(ROOT / "tests/network/build.mk"), *options, program])
    return folder / program


def totals_of_1000_schedules(folder, program, options):
    done = subprocess.run([build(folder, program, options), "0", "1000"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-300:]
    print(done.stdout)
    return json.loads(done.stdout)
