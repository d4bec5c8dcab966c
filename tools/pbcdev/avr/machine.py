"""An image loaded on simavr's ATmega128, called as one on the cycle runner is."""

import ctypes
import functools
from collections.abc import Callable
from pathlib import Path

from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection
from pbctool.chips import Chip
from pbctool.runner.machine import CYCLE_LIMIT, FIRST_ARGUMENT, Fault, Machine, Measurement

from pbcdev.avr import build

ATMEGA128 = Chip(build.CORE, 0, "atmega128", range(0x100, 0x1100), range(0x20000))
DATA_SPACE = 0x800000  # where an ELF file has RAM
SP = slice(0x5D, 0x5F)
ARGUMENTS = range(24, 6, -2)
CALLEE_SAVED = (*range(2, 18), 28, 29)
CALL_CYCLES = 4
RETURNED = 1
STOP_REASONS = {2: "no return within the cycle limit", 3: "access outside memory", 4: "stack overflow"}


class _State(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_uint64) for name in ("cycles", "trace", "next_interrupt")),
        *((name, ctypes.c_uint32) for name in ("interrupt_period", "interrupt_handler", "pc")),
        *((name, ctypes.c_uint32) for name in ("return_address", "switch_start", "switch_end")),
        *((name, ctypes.c_uint32) for name in ("stack_floor", "lowest_sp")),
        ("memory", ctypes.c_uint8 * 0x10000),
        ("flash", ctypes.c_uint8 * (len(ATMEGA128.flash) + 4)),
        ("profile", ctypes.c_uint64 * (len(ATMEGA128.flash) // 2)),
        ("reg", ctypes.c_uint32 * 16),  # Not the shim's: Machine.call() finds the result here.
    )


@functools.cache
def _shim() -> ctypes.CDLL:
    return ctypes.CDLL(str(build.shim()))


class Atmega(Machine):
    """It starts from reset, so the C library's start-up code is what fills its RAM."""

    pointer_size, _register_mask = 2, 0xFFFF

    def __init__(self, image: Path) -> None:
        self.chip, self.state = ATMEGA128, _State()  # type: ignore[assignment]
        self._memory = memoryview(self.state.memory).cast("B")
        self._flash = memoryview(self.state.flash).cast("B")
        self._load(image)
        self.write(self.chip.ram.start, b"\xdb" * len(self.chip.ram))
        self.state.return_address = self.symbols["main"]
        self._run(CYCLE_LIMIT)
        self.state.stack_floor = self.chip.ram.start + self.static_ram
        self.last = Measurement(0, 0, 0)

    def _load(self, image: Path) -> None:
        with image.open("rb") as file:
            elf = ELFFile(file)
            self.rom = 0
            for segment in elf.iter_segments():
                start, content = segment["p_paddr"], segment.data()
                self._flash[start : start + len(content)] = content
                self.rom += len(content)
            table = elf.get_section_by_name(".symtab")
            assert isinstance(table, SymbolTableSection)
            symbols = [symbol for symbol in table.iter_symbols() if symbol["st_shndx"] != "SHN_UNDEF"]
        self.symbols = {symbol.name: symbol["st_value"] % DATA_SPACE for symbol in symbols}
        code = [symbol for symbol in symbols if symbol["st_size"] and symbol["st_value"] < DATA_SPACE]
        self._functions = sorted((symbol["st_value"], symbol.name) for symbol in code)
        self.static_ram = self.symbols["__heap_start"] - self.chip.ram.start
        for switch in (symbol for symbol in code if symbol.name == "pbc_context_enter"):
            self.state.switch_start = switch["st_value"]
            self.state.switch_end = switch["st_value"] + switch["st_size"]

    def _serve(self, address: int, function: Callable[..., int | None]) -> None:
        raise NotImplementedError("C cannot call Python on simavr")

    def _enter(self, function: str, words: list[int]) -> None:
        state, memory, top = self.state, self._memory, self.chip.ram.stop
        memory[:32] = bytes([0xA0, 0, *range(0xA2, 0xC0)])
        for register, word in zip(ARGUMENTS[: len(words)], words, strict=True):
            self.write(register, self.pointers(word))
        kept = [memory[register] for register in CALLEE_SAVED]
        self.write(top - 2, (state.return_address // 2).to_bytes(2, "big"))
        memory[SP] = self.pointers(top - 3)
        start, state.trace, state.lowest_sp, state.pc = state.cycles, 0, top - 2, self.symbols[function]
        state.cycles += CALL_CYCLES
        self._run(start + CYCLE_LIMIT)
        if memory[SP] != self.pointers(top - 1) or memory[1] or kept != [memory[n] for n in CALLEE_SAVED]:
            raise Fault(f"{function} did not restore its caller's registers")
        state.reg[FIRST_ARGUMENT] = self._pointer_at(ARGUMENTS[0])
        self.last = Measurement(state.cycles - start, top - state.lowest_sp, state.trace)

    def _run(self, cycle_limit: int) -> None:
        if (stop := self.run_until(cycle_limit)) != RETURNED:
            raise Fault(f"{STOP_REASONS[stop]} at {self.state.pc:#x} in {self._function_at(self.state.pc)}")

    def run_until(self, cycle_limit: int) -> int:
        return int(_shim().shim_run(ctypes.byref(self.state), ctypes.c_uint64(cycle_limit)))
