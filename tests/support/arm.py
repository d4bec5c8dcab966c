"""pbc-lib on ARM boards in QEMU, behind the calls of the runner's Machine."""

import contextlib
import fcntl
import functools
import inspect
import mmap
import select
import struct
import subprocess
import tempfile
import weakref
from dataclasses import dataclass

from elftools.elf.elffile import ELFFile
from pbctool.make import make
from pbctool.paths import BUILD, ROOT
from pbctool.runner.build import Config
from pbctool.runner.machine import Fault, Measurement

from support.probes import PROBES

FOLDER = ROOT / "tests/ports/arm"
RAM_END, STACK_SIZE = 0x20020000, 0x2000
WRITE, READ, CALL, RESUME = range(4)
CALLS_BACK = 1
PATIENCE_SECONDS = 40
SYSTICK_CONTROL, SYSTICK_RELOAD = 0xE000E010, 0xE000E014


@dataclass(frozen=True)
class Core:
    flags: str
    board: str
    kept_registers: int = 8


CORES = {
    "cortex-m0": Core("-mthumb -mcpu=cortex-m0", "-M microbit -global nrf51-soc.sram-size=0x20000"),
    "cortex-m3": Core("-mthumb -mcpu=cortex-m3", "-M mps2-an385"),
    "cortex-m4": Core("-mthumb -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16", "-M mps2-an386", 24),
    "armv5te": Core("-marm -mcpu=xscale", "-M none -cpu pxa270 -m 513M"),
}
# Each way of multiplying, each size of number and each ECC prime.
M0 = Config("cortex-m0", "bn158", "small", ("PBC_KEYING=none",), ecc="secp160k1")
M3 = Config("cortex-m3", "bn254", "small", ecc="p256")
M4 = Config("cortex-m4", "bls12-381", "fast", ("PBC_KEYING=none",), ecc="secp256k1")
V5 = Config("armv5te", "bn158", "fast", ("PBC_KEYING=ecmqv",), ecc="secp160r1")
ARM_BUILDS = [M0, M3, M4, V5]


@functools.cache
def image_for(config):
    folder = BUILD / "lib" / str(config)
    extra = [*PROBES, *(FOLDER / name for name in ("arm-start.S", "arm-server.c", "arm-string.c"))]
    variables = {
        "PBC_ARCH": "arm",
        "CC": "arm-none-eabi-gcc",
        "FLAGS": f"-pipe {CORES[config.core].flags}",
        "EXTRA": " ".join(map(str, extra)),
        "PBC_PAIRING_CURVE": config.curve,
        "PBC_ECC_CURVE": config.ecc,
        "PBC_PROFILE": config.profile,
    }
    if "PBC_KEYING=none" in config.options:
        # It saves compiling what no test of this build calls.
        variables["SOURCES"] = "$(filter-out $(PBC_LIB)/keying/%,$(PBC_LIB_SOURCES)) $(EXTRA)"
    makefiles = ["-f", str(ROOT / "tools/runner/standalone.mk"), "-f", str(FOLDER / "link.mk")]
    settings = [*map("=".join, variables.items()), *config.options]
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        make(folder, [*makefiles, *settings, "image.axf", "arm-trace.so"])
    return folder / "image.axf"


@functools.cache
def _symbols(image):
    with image.open("rb") as file:
        return {s.name: s["st_value"] for s in ELFFile(file).get_section_by_name(".symtab").iter_symbols()}


def _stop(process):
    process.kill()
    with contextlib.suppress(BrokenPipeError), process:
        pass


def _words(*values):
    return struct.pack(f"<{len(values)}I", *(value & 0xFFFFFFFF for value in values))


class Board:
    """When traced, last.cycles counts instructions, and last.trace covers the data's addresses too."""

    pointer_size = 4
    skew = 0  # Added to the address of each buffer that a call is given.

    def __init__(self, config, traced=False, options=()):
        image, self._core = image_for(config), CORES[config.core]
        self.symbols = _symbols(image)
        self.last = Measurement(0, 0, 0)
        self._free, self._callbacks, self._calls = self.symbols["free_ram"], [], 0
        command = ["qemu-system-arm", *self._core.board.split(), "-nodefaults", "-display", "none", *options]
        command += ["-semihosting", "-device", f"loader,file={image}"]
        with tempfile.NamedTemporaryFile() as totals:
            totals.truncate(16)
            self._totals = mmap.mmap(totals.fileno(), 16)
            if traced:
                plugin = image.with_name("arm-trace.so")
                command += ["-plugin", f"{plugin},start={self.symbols['server_end']},totals={totals.name}"]
            self._qemu = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            weakref.finalize(self, _stop, self._qemu)
            self.read(self._free, 1)

    def _receive(self, size):
        self._qemu.stdin.flush()
        # Each reply is read whole before the next is asked for, so none waits unseen in the buffer.
        if not select.select([self._qemu.stdout], [], [], PATIENCE_SECONDS)[0]:
            self._qemu.kill()
        data = self._qemu.stdout.read(size)
        if len(data) < size:
            raise Fault("the processor took a fault or hung, or QEMU did not start")
        return data

    def read(self, address, size):
        self._qemu.stdin.write(_words(READ, address, size))
        return self._receive(size)

    def write(self, address, data):
        self._qemu.stdin.write(_words(WRITE, address, len(data)) + bytes(data))

    def allocate(self, data):
        address = self._free
        self._free += -(-len(data) // 4) * 4
        assert self._free <= RAM_END - STACK_SIZE
        self.write(address, data)
        return address

    def pointers(self, *addresses):
        return _words(*addresses)

    def callback(self, function):
        self._callbacks.append(function)
        return self.symbols[f"server_callback_{len(self._callbacks) - 1}"]

    def interrupt_every(self, ticks):
        self.call("server_store", SYSTICK_RELOAD, ticks - 1)
        self.call("server_store", SYSTICK_CONTROL, 7)

    def call(self, function, *arguments, registers=None):
        """The registers that a function must keep get other values at each call, unless they are given."""
        free = self._free
        buffers = {id(a): a for a in arguments if not isinstance(a, int)}
        placed = {key: self.allocate(bytes(self.skew) + a) + self.skew for key, a in buffers.items()}
        words = [a if isinstance(a, int) else placed[id(a)] for a in arguments]
        words += [0] * max(4 - len(words), len(words) % 2)
        self._calls += 1
        first = self._calls << 8 if registers is None else registers
        kept = _words(*range(first, first + self._core.kept_registers))
        frame = kept + _words(*words)
        self.write(RAM_END - len(frame), frame)
        self._totals[:] = bytes(16)
        result = self._run(self.symbols[function], RAM_END - len(frame))
        instructions, trace = struct.unpack("<2Q", self._totals)
        self.last = Measurement(instructions, 0, trace)
        if self.read(self.symbols["server_kept"], len(kept) + 4) != kept + _words(
            RAM_END - 4 * len(words[4:])
        ):
            raise Fault(f"{function} did not restore its caller's registers")
        for key, buffer in buffers.items():
            if isinstance(buffer, bytearray):
                buffer[:] = self.read(placed[key], len(buffer))
        self._free = free
        return result & 0xFFFF

    def _run(self, address, sp):
        self._qemu.stdin.write(_words(CALL, address, sp))
        while True:
            kind, value, *arguments = struct.unpack("<10I", self._receive(40))
            if kind != CALLS_BACK:
                return value
            function = self._callbacks[value]
            result = function(*arguments[: len(inspect.signature(function).parameters)])
            self._qemu.stdin.write(_words(RESUME, result or 0, 0))

    def stack_after(self, function, *arguments):
        """What a call leaves on the stack, from the deepest byte that it changed."""
        self.write(RAM_END - STACK_SIZE, b"\xee" * STACK_SIZE)
        self.call("pbc_slice_refill")
        self.call(function, *arguments, registers=0)
        return self.read(RAM_END - STACK_SIZE, STACK_SIZE).lstrip(b"\xee")
