"""The exp5438 platform, simulated."""

import re

import pytest
from pbctool.curves.tower.curves import BN158
from pbctool.keys.image import Image
from pbctool.schemes.sok import MasterKey
from pbctool.sim.cooja import csc
from pbctool.sim.cooja.firmware import build_firmware
from pbctool.sim.lines import LOG_NAME
from support.cooja import APPS, run, text_of, write_application

pytestmark = pytest.mark.cooja

LONG_LINE = "0123456789" * 7
BOARD_SCRIPT = """
TIMEOUT(20000, log.testOK());
var board = sim.getMoteWithID(1), cpu = board.getCPU(), leds = board.getInterfaces().getLED();
function note(text) { log.log(sim.getSimulationTime() + " 1 " + text + "\\n"); }
function until(word) { do { YIELD(); note(msg); } while (msg.indexOf(word) != 0); }
function ask(command, word) { write(board, command); until(word); }
function showLeds() { note("red=" + leds.isRedOn() + " yellow=" + leds.isYellowOn()); }

// A script starts at the first line of output, so these see the boot after the watchdog's reset.
var writes = [], Monitor = Java.extend(Java.type("se.sics.mspsim.core.MemoryMonitor$Adapter"));
var monitor = new Monitor({ notifyWriteAfter: function(address, value, mode) {
  // Of each side, the supervisor's level and then the monitor's.
  var levels = "" + (value >> 8 & 3) + (value & 7);
  var names = { 0x120: "core" + (value & 3), 0x124: "high" + levels, 0x126: "low" + levels, 0x164: "fll" };
  writes.push(names[address]);
}});
for each (var address in [0x120, 0x124, 0x126, 0x164]) cpu.addWatchPoint(address, monitor);

until("booted");
ask("LONG_LINE", "echo");
ask("red", "lit"); showLeds();
ask("toggle", "lit"); showLeds();
write(board, "sleep");
GENERATE_MSG(2003, "look");
until("look");
note("mode=" + cpu.getModeName(cpu.getMode()));
until("slept");
var port = cpu.getIOUnit("P2"), Pin = Java.type("se.sics.mspsim.core.IOPort$PinState");
port.setPinState(6, Pin.HI);
ask("button", "press");
port.setPinState(6, Pin.LOW);
until("pressed");
ask("hang", "hanging");
until("booted");
note("order=" + writes.join(",") + " hz=" + board.getCPUFrequency());
log.testOK();
""".replace("LONG_LINE", LONG_LINE)


@pytest.mark.parametrize(("mhz", "core_level"), [(8, 0), (16, 2), (25, 3)])
def test_the_board_at_each_clock(tmp_path, mhz, core_level):
    image = build_firmware(APPS / "board", "exp5438", tmp_path, [f"PBC_CLOCK_MHZ={mhz}"])
    lines = run(tmp_path, "exp5438", [image], "", script=BOARD_SCRIPT, may_reset=True)
    text = text_of(lines)
    seen = {name: int(value) for name, value in re.findall(r"(\w+)=(\d+)", text)}

    # The voltage rises by single steps, and before the frequency does. Erratum FLASH37 wants the core ahead
    # of its monitor. At level 0 the supply's monitor alone rises, to guard the flash.
    steps = "".join(f"high{n - 1}{n},high{n}{n},core{n},low{n}{n}," for n in range(1, core_level + 1))
    assert f"order=core0,{steps or 'high01,'}fll " in text
    assert 0 <= mhz * 10**6 - seen["hz"] < 32768
    assert f"echo {LONG_LINE}\n" in text
    assert re.findall("red=.*", text) == ["red=true yellow=false", "red=false yellow=true"]
    assert seen["pressed"] == 1
    assert "mode=lpm3" in text
    assert seen["lpm"] == pytest.approx(5 * 32768, rel=0.01) and seen["cpu"] < seen["lpm"] / 100

    [hang] = (line.time_s for line in lines if line.text == "hanging")
    [reboot] = (line.time_s for line in lines if "Starting Contiki" in line.text)
    assert 1 < reboot - hang < 1.2


def test_keying_beside_ipv6_and_rpl_over_two_hops(tmp_path):
    blank = Image(build_firmware(APPS / "rpl", "exp5438", tmp_path, ["PBC_PAIRING_CURVE=bn158"]))
    master = MasterKey.create(BN158, 1)
    images = [tmp_path / f"mote-{n}.exp5438" for n in (1, 2, 3)]
    for n, path in enumerate(images, 1):
        path.write_bytes(blank.provisioned(master.issue(bytes([2, 0, 0, 0, 0, 0, 0, n])), bytes([n] * 32)))
    lines = run(tmp_path, "exp5438", images, r"echoed|key v=1 peer=\w+", 6)
    fingerprints = [set(re.findall(r"fingerprint=(\w+)", text_of(lines, n))) for n in (1, 2, 3)]
    assert len(fingerprints[1]) == 2 and fingerprints[0] | fingerprints[2] == fingerprints[1]
    assert {line.mote for line in lines if line.text == "echoed"} == {2, 3}
    assert not any(line.text == "garbled" for line in lines)


def test_contikis_border_router_takes_its_prefix_over_slip(tmp_path):
    source = '#include "contiki.h"\nAUTOSTART_PROCESSES(NULL);\n'
    write_application(
        tmp_path, source, "MAKE_NET = MAKE_NET_IPV6", "MODULES += os/services/rpl-border-router"
    )
    image = build_firmware(tmp_path, "exp5438", tmp_path)
    frame = memoryview(b"\xc0!P" + bytes.fromhex("fd12345600000000") + b"\xc0").cast("b").tolist()
    send = f"mote.getInterfaces().getLog().writeArray(Java.to({frame}, 'byte[]'));"
    script = csc.script("fd12", 1, 0.1, 5).replace(
        "var match", f"if (/Waiting for prefix/.test(msg)) {send}\n  var match"
    )
    run(tmp_path, "exp5438", [image], "", script=script)
    # SLIP starts each line of text with a carriage return, which the log's reader takes for a line's end.
    assert b"fd12:3456::1" in (tmp_path / LOG_NAME).read_bytes()
