"""pbctool and the cross compiler's tools, run as a user runs them."""

import functools
import subprocess
import sys

from pbctool.paths import ROOT

PBCTOOL = sys.executable, "-c", "import sys, pbctool.cli; sys.exit(pbctool.cli.main())"


def pbctool(*words, **options):
    done = subprocess.run([*PBCTOOL, *map(str, words)], capture_output=True, text=True, **options)
    assert "Traceback" not in done.stderr, done.stderr
    return done


@functools.cache
def tool(name):
    prefix = subprocess.check_output([ROOT / "tools/setup/find-toolchain.sh"], text=True)
    return prefix.strip() + name
