"""pbctool setup, demo and path: what a user without a checkout needs."""

import subprocess

from pbctool.cli.common import Arguments, Group, command
from pbctool.cli.demo import demo
from pbctool.errors import UserError
from pbctool.make import check_root
from pbctool.paths import ROOT

SCRIPTS = ROOT / "tools/setup"


def _install_tools() -> None:
    check_root()
    with subprocess.Popen([SCRIPTS / "setup.sh", "--no-venv", "firmware"]) as script:
        try:
            script.wait()
        finally:
            # Not a kill: the script stops its compilers when it is asked to end.
            script.terminate()
    if script.returncode:
        raise UserError('The set-up did not finish. Mend the cause above, and run "pbctool setup".')


def _setup(_: Arguments) -> None:
    _install_tools()
    prefix = subprocess.check_output([SCRIPTS / "find-toolchain.sh"], text=True).strip()
    print(f"Ready. Firmware is built with {prefix}gcc.")


def _demo(_: Arguments) -> None:
    _install_tools()
    demo()


def _path(_: Arguments) -> None:
    check_root()
    print(ROOT)


def add_to(commands: Group) -> None:
    command(commands, "setup", _setup, "Install msp430-elf-gcc and what else firmware needs, if missing.")
    command(commands, "demo", _demo, "Set up, and let motes agree on keys: in Cooja, or on the cycle runner.")
    command(commands, "path", _path, "Print the folder whose Makefile.include an application includes.")
