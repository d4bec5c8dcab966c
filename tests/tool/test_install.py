"""pbctool installed outside the checkout: from a wheel made from the sdist, and from a git URL."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
import venv
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import pytest
from pbctool.about import version
from pbctool.paths import ROOT
from support.commands import pbctool

STRAYS = [
    "examples/sign/master.key",
    "examples/sign/mote.pem",
    "examples/sign/0123456789abcdef.inventory",
    "examples/sign/1.notice",
    "examples/sign/sign.sky",
    "examples/sign/sign.exp5438",
    "examples/sign/build/sky/obj/sign.o",
    "tools/pbctool/keys/master.key",
]
SHIPPED = ["cooja-sims", "examples", "os-extensions", "pbc-lib", "tools/runner", "tools/setup"]
NOT_SHIPPED = ["pbcdev", "generate", "bench", "lint", "simavr"]
NUMBER = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_in(folder):
    return {
        str(path.relative_to(folder)): path.stat()
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def copy_project(target):
    """The files as they are now, committed or not, with keys and build output forced in among them."""
    unwanted = shutil.ignore_patterns(".git", ".venv", "build", "dist", "tests", "__pycache__", ".*_cache")
    shutil.copytree(ROOT, target, ignore=unwanted)
    for name in STRAYS:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_text("stray")
    git = ["git", "-C", target, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run(*git, "init")
    run(*git, "add", "--force", ".")
    run(*git, "commit", "--no-gpg-sign", "--message", "Copy")
    return run(*git, "rev-parse", "HEAD")


@dataclass
class Installed:
    program: Path
    package: Path
    work: Path
    environment: dict[str, str]
    version: str

    def __call__(self, *words, **variables):
        return run(self.program, *words, cwd=self.work, env=self.environment | variables)

    def state(self):
        return {name: (stat.st_size, stat.st_mtime_ns) for name, stat in files_in(self.package).items()}


def install(folder, origin):
    source, work = folder / "source", folder / "work"
    commit = copy_project(source)
    if origin == "wheel":
        run(sys.executable, "-m", "build", "--outdir", folder / "dist", source, cwd=folder)
        with tarfile.open(next(folder.glob("dist/*.tar.gz"))) as sdist:
            assert [name for name in sdist.getnames() if name.endswith(tuple(STRAYS))] == []
            assert {part for name in sdist.getnames() for part in Path(name).parts} & set(
                NOT_SHIPPED
            ) == set()
        what, expected = next(folder.glob("dist/*.whl")), NUMBER
    else:
        what, expected = f"git+{source.as_uri()}", f"{NUMBER}+g{commit[:10]}"
    venv.create(folder / "venv", symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "venv/bin/python"]
    run(*pip, "install", "--no-deps", "--no-compile", "--disable-pip-version-check", what)
    shutil.rmtree(source)
    # The dependencies are borrowed, which saves a minute. The link to the checkout does not come with them.
    [site] = folder.glob("venv/lib/*/site-packages")
    (site / "borrowed.pth").write_text(str(metadata.distribution("ecdsa").locate_file("")))
    work.mkdir()
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["XDG_CACHE_HOME"] = str(folder / "cache")
    return Installed(folder / "venv/bin/pbctool", site / "pbctool", work, environment, expected)


def lend_compiler(installed):
    """The new cache has none, and the set-up would build one."""
    prefix = run(ROOT / "tools/setup/find-toolchain.sh")
    installed.environment["PATH"] = f"{Path(prefix).parent}{os.pathsep}{os.environ['PATH']}"


def check_contents(installed, tree):
    packed = files_in(installed.package)
    assert [name for name in packed if (installed.package / name).read_bytes() == b"stray"] == []
    sources = {f"tree/{top}/{n}": stat for top in SHIPPED for n, stat in files_in(ROOT / top).items()}
    sources |= files_in(ROOT / "tools/pbctool")
    kinds = r"(Makefile[^/]*|\.(c|h|S|mk|ld|sh|sed|toml|java|config|log|js|css|csv|html|j2|py))$"
    wanted = {n for n in sources if re.search(kinds, n) and "/build/" not in n}
    assert len(wanted) > 200 and wanted - packed.keys() == set()
    assert [n for n in wanted if (sources[n].st_mode ^ packed[n].st_mode) & 0o100] == []
    assert (tree / "Makefile.include").read_text() == (ROOT / "Makefile.include").read_text()


def check_maintainers_tools_stay_out(installed):
    """Every file that pip placed, wherever it is."""
    [record] = installed.package.parent.glob("pbctool-*.dist-info/RECORD")
    parts = {part for line in record.read_text().splitlines() for part in Path(line.split(",")[0]).parts}
    assert "runner" in parts and parts & set(NOT_SHIPPED) == set()


def check_advice(installed, tree):
    """With no compiler, an application's build names the command that an installed user has."""
    tools = installed.work / "bin"
    tools.mkdir()
    done = subprocess.run(
        [shutil.which("make"), "-f", tree / "tools/setup/toolchain.mk"],
        env=installed.environment | {"PATH": str(tools)},
        capture_output=True,
        text=True,
    )
    assert 'run "pbctool setup"' in done.stderr and "make setup" not in done.stderr


@pytest.mark.msp430
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_pbctool(tmp_path, origin):
    """One long test, so that parallel workers do not each install again."""
    installed = install(tmp_path, origin)
    before = installed.state()
    tree = Path(installed("path").strip())
    assert tree.is_relative_to(installed.package.resolve())
    assert installed("--version") == f"pbctool {installed.version}\n"
    check_contents(installed, tree)
    check_maintainers_tools_stay_out(installed)
    check_advice(installed, tree)

    words = "examples/logs/simple-energest.log", "--platform", "sky", "--json"
    report = json.loads(installed("report", tree / words[0], *words[1:]))
    assert report["motes"] == json.loads(pbctool("report", *words, cwd=ROOT).stdout)["motes"]

    lend_compiler(installed)
    assert "msp430-elf-gcc" in installed("setup")
    output = installed("demo", CONTIKI="", COOJA="")
    assert "12 of 12 links keyed" in output and output.endswith("pbctool demo\n")
    assert list(tmp_path.glob("cache/contiki-pbc/build/*/runner/librunner.so"))
    assert installed.state() == before


@pytest.mark.cooja
def test_an_installed_pbctool_simulates(tmp_path):
    installed = install(tmp_path, "wheel")
    lend_compiler(installed)
    before = installed.state()
    scenario = Path(installed("path").strip(), "cooja-sims/sok-sky-pair.toml").read_text()
    (installed.work / "pair.toml").write_text(scenario.replace("bn254", "bn158"))
    installed("sim", "pair.toml")
    report = json.loads((installed.work / "build/sims/pair/report.json").read_text())
    assert (report["links_keyed"], report["key_mismatches"]) == (1, 0)
    assert installed.state() == before


def test_a_checkout_gives_its_own_folder_and_commit():
    assert pbctool("path").stdout == f"{ROOT}\n"
    assert pbctool("--version").stdout == f"pbctool {version()}\n"
    commit = f"+g{run('git', 'rev-parse', 'HEAD', cwd=ROOT)[:10]}" if (ROOT / ".git").exists() else ""
    assert version().startswith(metadata.version("pbctool") + commit)


def test_an_editable_install_finds_the_maintainers_tools(tmp_path):
    """The tests run in one."""
    found = run(sys.executable, "-I", "-c", "import pbcdev; print(pbcdev.__file__)", cwd=tmp_path)
    assert Path(found.strip()).resolve() == ROOT / "tools/pbcdev/__init__.py"
