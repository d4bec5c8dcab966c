"""What tests share stands in tests/support, and nowhere else."""

import ast

from pbctool.paths import ROOT

TESTS = ROOT / "tests"
SOURCES = sorted(TESTS.rglob("*.py"))


def imports_of_tests(source):
    """The names that the source imports from the tests' folders, other than from support."""
    folders = {path.name for path in TESTS.iterdir() if any(path.glob("test_*.py"))} | {"tests", "conftest"}
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{'.' * node.level}{node.module or ''}.{alias.name}" for alias in node.names]
    return [name for name in names if name.startswith((".", "test_")) or name.split(".")[0] in folders]


def test_each_way_to_import_a_test_is_seen():
    for line in ("from ecc import test_points", "import ecc.test_points", "from .test_points import check"):
        assert imports_of_tests(f"def function(): {line}"), line
    assert not imports_of_tests("from support import ecc; from support.ecc import Ecc")


def test_no_module_imports_a_test_module():
    found = {str(path.relative_to(TESTS)): imports_of_tests(path.read_text()) for path in SOURCES}
    assert not {path: names for path, names in found.items() if names}


def test_no_support_file_lies_loose():
    assert [path.name for path in TESTS.glob("[!.]*") if path.is_file()] == ["conftest.py"]
    for path in SOURCES:
        is_support = path.is_relative_to(TESTS / "support")
        assert path.name == "conftest.py" or is_support != path.name.startswith("test_"), path
