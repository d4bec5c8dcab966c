"""Cortex-M firmware in Renode. Nothing is downloaded, and no port is opened."""

import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pytest
from pbctool.paths import ROOT

needs_renode = pytest.mark.skipif(not shutil.which("renode"), reason="renode is not on the PATH")

ROM_TABLE = 0x48
DEVICE_ID = 0x10000060


def _own(name):
    """One of Renode's files, where conda-forge's package has them."""
    return Path(shutil.which("renode")).resolve().parents[1] / "share/renode-cli" / name


def cc2538_address(mote):
    return f"00124b00000000{mote:02x}"


def nrf52840_address(mote):
    return f"f4ce3600000000{mote:02x}"


@dataclass
class Board:
    address: Callable[[int], str]
    description: str  # the monitor's commands that make one
    vectors: str  # the symbol of its vector table
    models: str = ""  # the commands that load our own, once for all motes


def cc2538(folder):
    rom = folder / "rom.elf"
    places = f"-Wl,--section-start=.table={ROM_TABLE:#x},-Ttext=0x100,-e0,--nmagic"
    flags = "-mcpu=cortex-m3", "-mthumb", "-O1", "-Wall", "-Wextra", "-Werror", "-nostdlib", places
    subprocess.run(["arm-none-eabi-gcc", *flags, ROOT / "tests/firmware/cc2538-rom.c", "-o", rom], check=True)
    # Renode's SysTick counts at 1 MHz, where Contiki-NG's clock expects the CPU's 16.
    # The firmware waits for the clock's status to change, and then reads its address.
    return Board(
        cc2538_address,
        f"""machine LoadPlatformDescription @{_own("platforms/cpus/cc2538.repl")}
        nvic Frequency 16000000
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
    lines.append(f"deviceId: Memory.ArrayMemory @ sysbus {DEVICE_ID:#x} {{ size: 8 }}\n")
    text = "\n".join(lines).replace("NRF52840_Radio", "StandInRadio").replace("NRF52840_RTC", "StandInRtc")
    (folder / "nrf52840.repl").write_text(text)
    return Board(
        nrf52840_address,
        f"""machine LoadPlatformDescription @{folder / "nrf52840.repl"}
        machine PyDevFromFile @{ROOT / "tests/support/nrf52840_nvmc.py"} 0x4001E000 0x1000 True "nvmc"
        sysbus WriteByte {DEVICE_ID + 3:#x} {{mote}}""",
        "__isr_vector",
        "\n".join(f"include @{ROOT}/tests/support/nrf52840_{part}.cs" for part in ("radio", "rtc")),
    )


def run(folder, board, images, seconds, then=""):
    """Returns each mote's serial output. All motes hear each other. then has further commands."""
    commands = [
        "logLevel 3",
        *board.models.splitlines(),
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
