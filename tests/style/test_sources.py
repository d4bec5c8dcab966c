"""Families and ports list their sources by hand, so a file can be forgotten, and two families can clash."""

import functools
import itertools
import subprocess
from pathlib import Path

import pytest
from pbctool.paths import LIBRARY

pytestmark = pytest.mark.quick

PORTS = sorted(path.parent.name for path in LIBRARY.glob("arch/*/port.mk"))
# One curve of each family.
PAIRS = list(itertools.product(["bn254", "bls12-381", "ss271", "mnt6"], ["p256", "k163", "nano160"]))


@functools.cache
def outputs(port, pairing, ecc, *others):
    """The sources, and the preprocessor's flags."""
    show = "--eval=all: ; @echo '|$(PBC_LIB_SOURCES)|$(PBC_LIB_CPPFLAGS)'"
    options = [
        f"PBC_ARCH={port}",
        f"PBC_PAIRING_CURVE={pairing}",
        f"PBC_ECC_CURVE={ecc}",
        "PBC_ALLOW_BROKEN=1",
        *others,
    ]
    printed = subprocess.check_output(["make", "-s", "-f", LIBRARY / "sources.mk", show, *options], text=True)
    _, sources, flags = printed.split("|")
    return [Path(source) for source in sources.split()], flags.split()


@pytest.mark.parametrize("port", PORTS)
def test_listed_sources_exist_and_have_unique_names(port):
    for pair in PAIRS:
        sources, _ = outputs(port, *pair)
        assert [source for source in sources if not source.is_file()] == []
        assert len({source.stem for source in sources}) == len(sources)


def test_every_source_is_in_some_build():
    listed = {source for port in PORTS for pair in PAIRS for source in outputs(port, *pair)[0]}
    listed |= set(outputs("msp430", *PAIRS[0], "PBC_AES=fast", "PBC_OSCORE=1")[0])
    chosen_otherwise = [LIBRARY / folder for folder in ("generated", "keying", "research/methods")]
    written = {
        path for path in LIBRARY.rglob("*.[cS]") if not any(map(path.is_relative_to, chosen_otherwise))
    }
    assert written and written - listed == set()


@pytest.mark.parametrize(("pairing", "ecc"), PAIRS)
def test_any_two_families_can_size_one_workspace(pairing, ecc):
    _, flags = outputs("portable", pairing, ecc)
    subprocess.run(
        ["cc", "-std=c11", "-Werror", "-fsyntax-only", *flags, LIBRARY / "job/pbc-job.c"], check=True
    )
