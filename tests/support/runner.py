"""Assembles a few instructions into an image for the runner."""

import subprocess

from pbctool.chips import CHIPS
from pbctool.paths import LIBRARY, ROOT
from pbctool.runner.machine import Machine

from support.commands import tool


def assemble(folder, core, text, large=False):
    chip, source, image = CHIPS[core], folder / "program.S", folder / "program.elf"
    source.write_text(f".text\n.global start\nstart:\n{text}\n")
    script = ROOT / "tools/runner/standalone.ld"
    symbols = f"-Wl,--defsym=RAM={chip.ram.start},--defsym=FLASH={chip.flash.start}"
    model = ["-mlarge", f"-Wl,--defsym=FAR_CODE={chip.far_flash.start},--no-gc-sections"] if large else []
    options = [f"-mmcu={chip.mcu}", *model, f"-I{LIBRARY}", "-nostdlib", "-T", script, symbols]
    subprocess.run([tool("gcc"), *options, source, "-o", image], check=True)
    return image


def run(folder, core, text, *arguments, large=False):
    """Calls instructions that semicolons part. Returns r12, the machine, and the cycles of those alone."""
    program = text.replace(";", "\n") + "\n.type empty, @function\nempty: " + ("reta" if large else "ret")
    machine = Machine(CHIPS[core], assemble(folder, core, program, large))
    machine.call("empty")
    overhead = machine.last.cycles
    return machine.call("start", *arguments), machine, machine.last.cycles - overhead
