"""Runs the user's Cooja without its window."""

import contextlib
import functools
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from pbctool.errors import UserError
from pbctool.results.folder import file_name
from pbctool.sim.cooja import extension
from pbctool.sim.cooja.firmware import contiki_tree
from pbctool.sim.lines import LOG_NAME, Line, parse_lines, read_lines
from pbctool.text import decode_text

OUTPUT_NAME = "cooja-output.txt"
# Cooja adds motes on one thread and reads this medium's edges on another. On a busy machine the edges may
# come first, and the simulation then fails to load.
LOADING_RACE, LOADING_TRIES = "DirectedGraphMedium.setConfigXML", 10
POLL_SECONDS = 0.5
# Cooja only warns of these, but on a mote they are crashes.
EMULATOR_WARNING = re.compile(
    r"^.*(?:illegal|unimplemented|non-existing|misaligned|watchdog|WDT trigger).*$", re.I | re.M
)


@functools.cache
def _find(name: str) -> tuple[list[str], str]:
    """The command and its version. Builds of Cooja differ in the Java that they need, so this tries all."""
    if not name:
        raise UserError("COOJA is not set. Set it to your built Cooja's jar file.")
    jar = Path(name).expanduser().resolve()
    if not jar.is_file():
        raise UserError(f"COOJA is {name}, which is not a file. Set it to your built Cooja's jar file.")
    homes = [os.environ.get("JAVA_HOME"), *sorted(Path("/usr/lib/jvm").glob("*"), reverse=True)]
    javas = [f"{home}/bin/java" for home in homes if home]
    javas.insert(bool(homes[0]), "java")
    complaint = "No Java is installed."
    for java in filter(shutil.which, javas):
        command = [java, "--enable-preview", "-jar", str(jar)]
        tried = subprocess.run([*command, "--version"], capture_output=True, text=True, errors="replace")
        if tried.returncode == 0:
            return command, tried.stdout.partition("\n")[0]
        complaint = tried.stderr.strip()[:400]
    raise UserError(
        f"Cannot start {jar}. Set JAVA_HOME to the Java that built it (21 or later).\n{complaint}"
    )


def launcher() -> list[str]:
    return _find(os.environ.get("COOJA", ""))[0]


def version() -> str:
    return _find(os.environ.get("COOJA", ""))[1]


def _follow(log: Path) -> Iterator[list[Line]]:
    """The whole lines that were added since the last time."""
    offset = 0
    while True:
        added = b""
        with contextlib.suppress(FileNotFoundError), log.open("rb") as file:
            file.seek(offset)
            added = b"".join(file.read().rpartition(b"\n")[:2])
        offset += len(added)
        yield parse_lines(added)


def _options_for(csc: Path) -> list[str]:
    """For a Cooja that starts in the simulation's folder. Compiles our extension if that needs it."""
    options = [f"--contiki={contiki_tree()}"]
    if f"{extension.PACKAGE}." in decode_text(csc.read_bytes()):
        options.append(extension.install(launcher()[0], launcher()[-1], csc.resolve().parent))
    return options


def window_command(csc: Path) -> list[str]:
    """Opens the simulation in Cooja's GUI, from its folder."""
    return [*launcher(), *_options_for(csc), f"./{csc.name}"]


@contextlib.contextmanager
def _plainly_named(csc: Path) -> Iterator[Path]:
    """Cooja's command line cannot take every name."""
    if csc.name == file_name(csc.name):
        yield csc
        return
    with tempfile.NamedTemporaryFile(suffix=".csc", dir=csc.parent) as twin:
        yield shutil.copyfile(csc, Path(twin.name))


def _run_once(command: list[str], folder: Path, watch: Callable[[list[Line]], None]) -> tuple[int, str]:
    """Cooja's exit status, and what it printed."""
    log, output = folder / LOG_NAME, folder / OUTPUT_NAME
    log.unlink(missing_ok=True)
    news = _follow(log)
    with output.open("w") as file:
        process = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=file, stderr=file)
        try:
            while process.poll() is None:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(POLL_SECONDS)
                watch(next(news))
        finally:
            process.kill()
            process.wait()
    return process.returncode, decode_text(output.read_bytes())


def run(
    csc: Path,
    watch: Callable[[list[Line]], None] = lambda _: None,
    is_excused: Callable[[], bool] = lambda: False,
) -> tuple[list[Line], list[str]]:
    """Returns the serial lines, and the emulator's warnings. Both stay in files beside the simulation.

    watch gets the new lines twice a second, and may end the run by raising. is_excused says whether
    a failure was only the verdict of a user's script.
    """
    folder = csc.resolve().parent
    options = ["--no-gui", "--no-log-color", "--logdir=.", *_options_for(csc)]
    with _plainly_named(csc) as plain:
        for _ in range(LOADING_TRIES):
            status, said = _run_once([*launcher(), *options, plain.name], folder, watch)
            if not status or LOADING_RACE not in said:
                break
    if status and not is_excused():
        raise UserError(
            f"Cooja failed with status {status}. The end of {folder / OUTPUT_NAME}:\n{said[-1500:]}"
        )
    said = said.replace(str(folder), "").replace(plain.stem, "")
    return read_lines(folder / LOG_NAME), EMULATOR_WARNING.findall(said)
