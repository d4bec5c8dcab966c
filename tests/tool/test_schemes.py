"""Each scheme keeps to the one interface, and nothing else in pbctool knows which schemes there are."""

import ast
import pickle
import re
import subprocess
import sys

import pytest
from pbctool.keys import files
from pbctool.keys.records import parse_key_record
from pbctool.paths import ROOT
from pbctool.schemes.registry import SCHEMES, scheme_with_id
from support.samples import SAMPLES

PACKAGE = ROOT / "tools/pbctool"
NAMES = "|".join(SCHEMES)
each_scheme = pytest.mark.parametrize("scheme", SCHEMES.values(), ids=list(SCHEMES))


def tells_schemes_apart(node):
    """A scheme's name as a value, or a test of the class of a curve, a scheme or a centre."""
    match node:
        case ast.Constant(value=str(text)):
            return bool(re.fullmatch(rf"(PBC_KEYING=)?({NAMES})", text, re.I))
        case ast.Call(func=ast.Name(id="isinstance" | "issubclass" | "type")) | ast.MatchClass():
            return bool(re.search("curve|scheme|centre|issuer", ast.unparse(node), re.I))
    return False


def offences(source):
    return [ast.unparse(node) for node in ast.walk(ast.parse(source)) if tells_schemes_apart(node)]


def test_nothing_outside_a_scheme_tests_which_it_is():
    """The import contracts in pyproject.toml keep the schemes' own classes out of reach."""
    own = {PACKAGE / f"schemes/{name}.py" for name in SCHEMES}
    # The curves lie below the schemes, and tell their own families apart.
    paths = {*PACKAGE.rglob("*.py")} - {*PACKAGE.glob("curves/**/*.py")} - own
    assert len(paths) > 100
    assert {path: found for path in paths if (found := offences(path.read_text()))} == {}


@pytest.mark.parametrize(
    "source",
    ['run.keying != "sok"', '["PBC_KEYING=ecmqv"]', "isinstance(c, EccCurve)", "type(run.curve) is X"],
)
def test_the_guard_sees_such_a_test(source):
    assert offences(source)


@each_scheme
def test_a_record_carries_its_scheme(scheme):
    curve = scheme.curves[scheme.default_curve]
    record = scheme.simulated_issuer(curve, 1).issue(bytes(range(8)), 3)
    assert (record.scheme, record.curve, record.identity.generation) == (scheme, curve, 3)
    assert parse_key_record(bytes(record)) == record
    assert f"PBC_KEYING={scheme.name}" in scheme.make_variables(curve)


@each_scheme
def test_a_scheme_names_what_exists(scheme):
    assert scheme_with_id(scheme.id) is scheme.centre.scheme is scheme
    assert (ROOT / "examples" / scheme.example / "Makefile").is_file()
    # A sweep sends its scenarios to a cluster, and names its runs by their repr.
    assert pickle.loads(pickle.dumps(scheme)) == scheme and "0x" not in repr(scheme)


@pytest.mark.parametrize(("scheme_id", "message"), [(2, "curve id, 1, is unknown"), (9, "scheme id, 9,")])
def test_the_scheme_is_not_inferred_from_the_curve(scheme_id, message):
    record = bytearray(bytes(files.read_node(SAMPLES / "node-v1.key")))
    record[5] = scheme_id
    with pytest.raises(ValueError, match=message):
        parse_key_record(bytes(record))


@pytest.mark.parametrize(("command", "centre"), [("kgc", "master-v1.key"), ("ca", "authority-v1.key")])
def test_issuing_a_key_loads_no_simulator(tmp_path, command, centre):
    program = "import sys, pbctool.cli; assert not pbctool.cli.main(); print(*sys.modules)"
    words = [sys.executable, "-c", program, command, "issue", SAMPLES / centre, "01" * 8]
    loaded = set(subprocess.check_output(words, cwd=tmp_path, text=True).split())
    unwanted = {"pbctool.sim", "pbctool.sweep", "pbctool.results", "pbctool.runner", "pbcdev", "matplotlib"}
    assert "pbctool.keys" in loaded and loaded & unwanted == set()
