"""Which pbctool this is."""

import functools
import json
import subprocess
from importlib import metadata

from pbctool.paths import ROOT

COMMIT_DIGITS = 10


def _checkout_commit() -> str:
    # Without this test, git would describe any repository that the package lies in.
    if not (ROOT / ".git").exists():
        return ""
    options = ["--always", "--exclude=*", "--dirty=.dirty", f"--abbrev={COMMIT_DIGITS}"]
    try:
        done = subprocess.run(["git", "describe", *options], cwd=ROOT, capture_output=True, text=True)
    except OSError:
        return ""
    return done.stdout.strip()


def _installed_commit(package: metadata.Distribution) -> str:
    origin = json.loads(package.read_text("direct_url.json") or "{}")
    return str(origin.get("vcs_info", {}).get("commit_id", ""))[:COMMIT_DIGITS]


@functools.cache
def version() -> str:
    """As "0.1.0", or "0.1.0+g0123456789" from git, with ".dirty" after uncommitted changes."""
    try:
        package = metadata.distribution("pbctool")
    except metadata.PackageNotFoundError:
        number, commit = "0", _checkout_commit()
    else:
        number, commit = package.version, _checkout_commit() or _installed_commit(package)
    return f"{number}+g{commit}" if commit else number
