"""Cortex-M firmware in Renode. Nothing is downloaded, and no port is opened."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest
from pbctool.paths import ROOT

needs_renode = pytest.mark.skipif(not shutil.which("renode"), reason="renode is not on the PATH")

ROM_TABLE = 0x48
# Nordic's prefix, before a device id that Renode leaves at zeros.
NRF52840_ADDRESS = "f4ce360000000000"


def _own(name):
    """One of Renode's files, where conda-forge's package has them."""
    return Path(shutil.which("renode")).resolve().parents[1] / "share/renode-cli" / name


def cc2538_address(mote):
    return f"00124b00000000{mote:02x}"


@dataclass
class Board:
    description: str  # the monitor's commands that make one
    vectors: str  # the symbol of its vector table


def cc2538(folder):
    rom = folder / "rom.elf"
    places = f"-Wl,--section-start=.table={ROM_TABLE:#x},-Ttext=0x100,-e0,--nmagic"
    flags = "-mcpu=cortex-m3", "-mthumb", "-O1", "-Wall", "-Wextra", "-Werror", "-nostdlib", places
    subprocess.run(["arm-none-eabi-gcc", *flags, ROOT / "tests/firmware/cc2538-rom.c", "-o", rom], check=True)
    # The firmware waits for the clock's status to change, and then reads its address.
    return Board(
        f"""machine LoadPlatformDescription @{_own("platforms/cpus/cc2538.repl")}
        machine PyDevFromFile @{_own("scripts/pydev/rolling-bit.py")} 0x400D2004 0x4 True "sysctrl"
        sysbus LoadELF @{rom}
        sysbus WriteDoubleWord 0x00280028 {{mote}}
        sysbus WriteDoubleWord 0x0028002C 0x00124B00""",
        "vectors",
    )


def nrf52840(folder):
    """Renode's own description would download the registers' names."""
    own = _own("platforms/cpus/nrf52840.repl")
    lines = [line for line in own.read_text().splitlines() if "ApplySVD" not in line]
    (folder / "nrf52840.repl").write_text("\n".join(lines) + "\n")
    return Board(
        f"""machine LoadPlatformDescription @{folder / "nrf52840.repl"}
        machine PyDevFromFile @{ROOT / "tests/support/nrf52840_nvmc.py"} 0x4001E000 0x1000 True "nvmc"
        """,
        "__isr_vector",
    )


def run(folder, board, images, seconds, then=""):
    """Returns each mote's serial output. All motes hear each other. then has further commands."""
    commands = [
        "logLevel 3",
        'emulation CreateIEEE802_15_4Medium "air"',
        'emulation SetGlobalQuantum "0.0001"',
        "emulation SetGlobalSerialExecution true",
        "emulation SetAdvanceImmediately true",
        "emulation SetSeed 1",
    ]
    logs = [folder / f"mote-{mote}.log" for mote in range(1, len(images) + 1)]
    for mote, (image, log) in enumerate(zip(images, logs, strict=True), 1):
        log.unlink(missing_ok=True)
        commands += [
            f'mach create "mote-{mote}"',
            *board.description.format(mote=mote).splitlines(),
            "connector Connect sysbus.radio air",
            f"sysbus.uart0 CreateFileBackend @{log} true",
            f"sysbus LoadELF @{image}",
            f'sysbus.cpu VectorTableOffset `sysbus GetSymbolAddress "{board.vectors}"`',
        ]
    commands += [f'emulation RunFor "{seconds}"', *then.splitlines(), "quit"]
    (folder / "run.resc").write_text("".join(f"{command.strip()}\n" for command in commands))
    command = ["renode", "--disable-gui", "--console", "--plain", folder / "run.resc"]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0 and "There was an error" not in done.stdout, done.stdout[-3000:] + done.stderr
    return [log.read_text(errors="replace") for log in logs]
