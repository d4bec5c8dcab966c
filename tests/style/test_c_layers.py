"""Which parts of the firmware's sources may know of which."""

import re

import pytest
from pbctool.paths import ROOT

SCHEMES = [path.parent for path in ROOT.glob("pbc-lib/keying/*/scheme.mk")]
TRANSPORTS = [path.parent for path in ROOT.glob("os-extensions/transport/*/transport.mk")]
SERVICE = ROOT / "os-extensions/keying"
# Each uses only those after it.
LAYERS = ["oscore", "keying", "schemes", "pairing", "curve", "field", "hash", "cipher", "job", "arch"]


def sources_in(*folders):
    found = [path for folder in folders for path in folder.rglob("*.[ch]")]
    assert found
    return found


def code_of(path):
    return re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S)


def includes_of(path):
    return re.findall(r'^#include "(.+)"', path.read_text(), re.M)


@pytest.mark.parametrize("layer", LAYERS[1:])
def test_a_layer_of_the_library_includes_none_above_it(layer):
    above = tuple(f"{name}/" for name in LAYERS[: LAYERS.index(layer)])
    files = sources_in(ROOT / "pbc-lib" / layer)
    assert [(path.name, name) for path in files for name in includes_of(path) if name.startswith(above)] == []


def test_nothing_outside_a_scheme_asks_which_it_is():
    assert len(SCHEMES) > 1
    names = "|".join(scheme.name for scheme in SCHEMES)
    for path in sources_in(ROOT / "pbc-lib/keying", SERVICE, *TRANSPORTS, ROOT / "tools/runner"):
        if path.parent not in SCHEMES:
            assert not re.findall(rf"{names}|PBC_RECORD_SCHEME\s*[=!]=", code_of(path), re.I), path
    for path in ROOT.glob("[op]*/**/*"):
        if (path.suffix == ".mk" or path.stem == "Makefile") and path.parent not in SCHEMES:
            assert not re.findall(rf"(?:filter|ifn?eq).*\b(?:{names})\b", path.read_text()), path


def test_the_service_and_a_transport_share_only_the_interface():
    service, transports = sources_in(SERVICE), sources_in(*TRANSPORTS)
    for one_side, other_side in (service, transports), (transports, service):
        theirs = {path.name for path in other_side}
        assert [(path.name, name) for path in one_side for name in includes_of(path) if name in theirs] == []
    for path in service:
        assert not re.findall("csma|cc2420|packetbuf|queuebuf|NETSTACK", code_of(path), re.I), path


def test_no_two_files_of_the_handshake_include_each_other():
    core = ROOT / "pbc-lib/keying/core"
    uses = {
        (path.stem, name.removeprefix("keying/core/").removesuffix(".h"))
        for path in sources_in(core)
        for name in includes_of(path)
    }
    # The scheme's interface is a header alone, and holds the hooks that frames are checked with.
    assert {(a, b) for a, b in uses if a < b and (b, a) in uses} <= {("pbc-frame", "pbc-scheme")}
