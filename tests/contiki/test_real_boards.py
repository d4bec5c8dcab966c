"""What silicon asks of a firmware, and Cooja by itself lets pass."""

import dataclasses
import functools
import itertools
import re

import pytest
from pbctool.chips import CHIPS
from pbctool.curves.tower.curves import BN158
from pbctool.keys.image import Image
from pbctool.paths import ROOT
from pbctool.runner.machine import PC, READABLE, RETURN_ADDRESS, SP, WRITABLE, Machine
from pbctool.schemes.sok import MasterKey
from pbctool.sim.cooja import csc
from pbctool.sim.cooja.firmware import build_firmware
from support.cooja import APPS, run, text_of

CORES = {"sky": "msp430", "z1": "msp430x", "exp5438": "mpy32"}
MHZ = {"sky": 3.9, "z1": 8, "exp5438": 25}
every_board = pytest.mark.parametrize("board", CORES)


@pytest.fixture(scope="module")
def firmware(tmp_path_factory):
    @functools.cache
    def build(board):
        clock = [f"PBC_CLOCK_MHZ={MHZ[board]}"] * (board == "exp5438")
        return build_firmware(APPS / "supply", board, tmp_path_factory.mktemp(board), clock)

    return build


class Board(Machine):
    """A firmware on the cycle runner, with plain memory for registers."""

    def __init__(self, board, image):
        chip = CHIPS[CORES[board]]
        super().__init__(dataclasses.replace(chip, flash=range(chip.flash.start, 0x10000)), image)
        self.mhz = MHZ[board]
        for address in range(0x800):
            self.state.access[address] = READABLE | WRITABLE

    def register(self, name):
        return self.state.memory[self.symbols[f"__{name}"]]

    def set_register(self, name, value):
        self.state.memory[self.symbols[f"__{name}"]] = value

    def steps(self, function):
        """Calls it, and gives the microseconds after each instruction."""
        state = self.state
        state.reg[PC], state.reg[SP] = self.symbols[function], self.chip.ram.stop - self.pointer_size
        self.write(state.reg[SP], self.pointers(RETURN_ADDRESS))
        while state.reg[PC] != RETURN_ADDRESS:
            assert self.run_until(state.cycles + 1) <= 2 and state.cycles < 10**6
            yield state.cycles / self.mhz


@pytest.mark.contiki
@every_board
def test_the_delay_loop_takes_3_cycles_a_turn(firmware, board):
    machine = Board(board, firmware(board))
    cycles = [(machine.call("clock_delay", turns), machine.last.cycles)[1] for turns in (100, 1100)]
    assert cycles[1] - cycles[0] == 3000


@pytest.mark.contiki
def test_a_sky_reads_its_address_from_the_least_patient_chip(firmware):
    """The chip is present only from 60 to 75 us after a reset, and holds a zero for just 15 us."""
    machine, pin = Board("sky", firmware("sky")), 0x10
    rom = bytes.fromhex("011cb801000000")
    crc = functools.reduce(
        lambda crc, bit: crc >> 1 ^ 0x8C * ((crc ^ bit) & 1), (b >> n & 1 for b in rom for n in range(8)), 0
    )
    zeros = [False] * 8 + [not byte >> n & 1 for byte in (*rom, crc) for n in range(8)]
    falls, rises, held = [], [], (0, 0)
    for now in machine.steps("ds2411_init"):
        is_pulled = bool(machine.register("P2DIR") & pin)
        if is_pulled and len(falls) == len(rises):
            held = (now, now + 15) if falls and zeros[len(falls) - 1] else held
            falls.append(now)
        elif not is_pulled and len(falls) > len(rises):
            held = held if rises else (now + 60, now + 75)
            rises.append(now)
        # The next instruction reads the pin in its third cycle.
        machine.set_register("P2IN", 0 if is_pulled or held[0] <= now + 3 / machine.mhz < held[1] else pin)
    assert machine.read(machine.symbols["ds2411_id"], 8).hex() == "001275000001b81c"

    reset, *lows = (rise - fall for fall, rise in zip(falls, rises, strict=True))
    assert 480 <= reset <= 640 and falls[1] - rises[0] >= 480
    assert all(1 <= low <= 15 or 60 <= low <= 120 for low in lows)
    assert sum((low <= 15) << n for n, low in enumerate(lows[:8])) == 0x33  # Read ROM
    assert min(b - a for a, b in itertools.pairwise(falls)) >= 65


@pytest.mark.contiki
@pytest.mark.parametrize("board", ["sky", "z1"])  # The exp5438 waits for the regulator by its timer.
def test_the_radios_regulator_has_600_us_before_the_reset(firmware, board):
    machine, regulator, reset = Board(board, firmware(board)), 0x20, 0x40
    machine.set_register("P4OUT", reset)
    steps = machine.steps("cc2420_init")
    powered = next(now for now in steps if machine.register("P4OUT") & regulator)
    assert next(now for now in steps if not machine.register("P4OUT") & reset) - powered >= 600


@pytest.mark.contiki
@every_board
def test_the_radio_has_352_us_to_start_a_frame(firmware, board):
    machine = Board(board, firmware(board))
    # The bus is always ready, the radio's status has every bit, and SFD never rises.
    ready = {"sky": "IFG1 U0TCTL U0RXBUF", "z1": "IFG2 UCB0RXBUF", "exp5438": "UCB0ICTL_H UCB0RXBUF"}
    for name in ready[board].split():
        machine.set_register(name, 0xFF)
    machine.call("cc2420_transmit", 10)
    # It is also how long a busy channel keeps the CPU.
    assert 400 <= machine.last.cycles / machine.mhz <= 2500


# The supply is low until the mote says that it waits, and again between its second and third revocation.
SUPPLY_SCRIPT = """
TIMEOUT(20000, log.testOK());
var cpu = mote.getCPU(), isLow = true, sensor = 0, revoked = 0, writes = 0;
var Monitor = Java.extend(Java.type("se.sics.mspsim.core.MemoryMonitor$Adapter"));
function onWrite(address, action) { cpu.addWatchPoint(address, new Monitor({ notifyWriteAfter: action })); }
onWrite(%(flash_control)d, function() { writes++; });
var converter = cpu.getIOUnit("ADC12");
if (converter) {
  converter.setADCInput(4, function() { return sensor; });
  converter.setADCInput(11, function() {
    var reference = converter.read(0x1A0, true, 0) & 0x40 ? 2500 : 1500;
    return Math.min(4095, 4095 * (isLow ? %(low)d : %(good)d) / 2 / reference) | 0;
  });
} else {
  onWrite(0x12C, function() { if (isLow) cpu.getIOUnit("PMM").write(0x12C, 0x20, true, 0); });
}
while (revoked < 4) {
  YIELD();
  log.log(time + " 1 " + msg + " writes=" + writes + "\\n");
  if (/waiting|revoke=28/.test(msg)) isLow = false;
  if (/revoke=0/.test(msg) && ++revoked == 2) isLow = true;
  if (/revoke=(0|28)/.test(msg)) sensor++;
}
log.testOK();
"""


@pytest.mark.cooja
@pytest.mark.parametrize(
    ("board", "address", "low", "good"),
    [
        ("sky", "0101010001741200", 2790, 2830),
        ("z1", "0100000000000000", 2270, 2310),
        ("exp5438", "0200000000000001", 0, 0),
    ],
)
def test_a_low_supply_is_waited_out_with_the_flash_untouched(tmp_path, firmware, board, address, low, good):
    image, record = tmp_path / f"mote.{board}", MasterKey.create(BN158, 1).issue(bytes.fromhex(address))
    image.write_bytes(Image(firmware(board)).provisioned(record, bytes(32)))
    values = {"flash_control": 0x140 if board == "exp5438" else 0x128, "low": low, "good": good}
    text = text_of(run(tmp_path, board, [image], "", script=SUPPLY_SCRIPT % values))
    assert (
        f"[PBC] waiting v=1 status=28 address={address} (supply too low; change the battery) writes=0" in text
    )
    before, after = text.split("[PBC] ready")
    assert set(re.findall(r"revoke=.*", before)) == {"revoke=1 sensor=0 writes=0"}
    statuses, sensor, writes = zip(*re.findall(r"revoke=(\d+) sensor=(\d+) writes=(\d+)", after), strict=True)
    assert statuses == ("0", "0", "28", "0", "0")
    assert int(writes[0]) < int(writes[1]) == int(writes[2]) < int(writes[3])
    assert board == "exp5438" or sensor == ("0", "1", "2", "3", "4")


@pytest.mark.cooja
def test_a_mote_without_an_address_says_so_again_and_again(tmp_path, firmware):
    address = Board("sky", firmware("sky")).symbols["linkaddr_node_addr"]
    clear = f"mote.getMemory().setMemorySegment({address}, {[0] * 8});"
    script = csc.script("never", 1, 0, 22).replace("var match", f"{clear}\n  var match")
    (tmp_path / "mote.sky").write_bytes(firmware("sky").read_bytes())
    lines = [
        line
        for line in run(tmp_path, "sky", [tmp_path / "mote.sky"], "", script=script)
        if "[PBC]" in line.text
    ]
    advice = "[PBC] stopped v=1 status=29 address=0000000000000000 (the mote could not read its address)"
    assert [line.text for line in lines] == [advice] * 3
    assert lines[2].time_s - lines[0].time_s == pytest.approx(20, abs=0.1)


Z1_ID_SCRIPT = """
TIMEOUT(30000, log.testOK());
function until(pattern) { do { YIELD(); log.log(time + " 1 " + msg + "\\n"); } while (!pattern.test(msg)); }
until(/Stored/);
// Or Cooja would undo every change to node_id.
mote.getInterfaces().getMoteID().removed();
for each (var line in ["0", "65536", "7up", "258"]) { write(mote, line); until(/Stored/); }
mote.getCPU().reset();
until(/Stored/);
log.testOK();
"""


@pytest.mark.cooja
def test_a_z1_keeps_the_id_that_is_typed_and_makes_its_address_from_it(tmp_path):
    image = build_firmware(ROOT / "examples/z1-id", "z1", tmp_path)
    text = text_of(run(tmp_path, "z1", [image], "", script=Z1_ID_SCRIPT))
    assert re.findall(r"Stored id: (\d+)", text)[1:] == ["0", "0", "0", "258", "258"]
    assert re.findall(r"Link-layer address: (\S+)", text)[-1] == "0201.0000.0000.0000"
