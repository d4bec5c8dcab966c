"""End-to-end keys and OSCORE in whole firmware, under Contiki-NG's own CoAP."""

import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from pbctool.curves.ec.curves import SECP160R1
from pbctool.energy.platforms import PLATFORMS
from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.paths import ROOT
from pbctool.peers import Keyring, mote, named
from pbctool.schemes.ecmqv import SimulatedAuthority
from pbctool.sim import capture
from pbctool.sim.cooja import csc
from pbctool.sim.cooja.firmware import build_firmware
from pbctool.sim.lines import LOG_NAME, read_lines
from pbctool.sim.topology import grid
from support import border, stacks
from support.commands import tool
from support.cooja import APPS, run, text_of, write_application
from support.oscore import keyring, master
from support.provisioning import provisioned, record_for

pytestmark = pytest.mark.contiki

EXAMPLE = ROOT / "examples/oscore-sensor"
EMPTY = '#include "contiki.h"\nAUTOSTART_PROCESSES(NULL);\n'
# The preamble, the delimiter, the length and the checksum; and a byte's time on the air.
FRAMING_SIZE, BYTE_S = 8, 32e-6
GREETINGS = b"\xbc\x01\x01", b"\xbc\x01\x0a"

# Keeps to the host's clock, which a Cooja without its window would outrun.
SCRIPT = """
TIMEOUT(120000);
function note(mote, text) { log.log(sim.getSimulationTime() + " " + mote + " " + text + "\\n"); }
Java.from(sim.getMotes()).forEach(function (each) {
  var radio = each.getInterfaces().getRadio();
  radio.getRadioEventTriggers().addTrigger(sim, function (event, source) {
    if (String(event) != "PACKET_TRANSMITTED") return;
    var bytes = radio.getLastPacketTransmitted().getPacketData();
    note(each.getID(), "[SIM] frame " + java.util.HexFormat.of().formatHex(bytes));
  });
});
var clock = java.lang.System, due = 0;
GENERATE_MSG(10, "tick");
while (true) {
  YIELD();
  if (msg == "tick") {
    if (new java.io.File("host.json").exists()) log.testOK();
    due = Math.max(due + 10, clock.currentTimeMillis());
    java.lang.Thread.sleep(Math.max(0, due - clock.currentTimeMillis()) | 0);
    GENERATE_MSG(10, "tick");
  } else if (id == 3) {
    note(id, msg + " cycles=" + mote.getCPUCycles());
  }
}
"""


def router(folder, *settings):
    """It has no keys at all."""
    folder.mkdir()
    write_application(folder, EMPTY, "MAKE_NET = MAKE_NET_IPV6", "PBC_KEYING = none", *settings)
    return build_firmware(folder, "exp5438", folder)


def write_network(folder):
    sensor = build_firmware(EXAMPLE, "exp5438", folder, ["PBC_PROFILE=fast"])
    images = [
        router(folder / "border", "MODULES += os/services/rpl-border-router"),
        router(folder / "router"),
        *provisioned(sensor, master(), [3]),
    ]
    motes = {n: (images[n - 1], position) for n, position in grid(1, 3).items()}
    csc.write_csc(folder / "test.csc", PLATFORMS["exp5438"], 1, motes, SCRIPT)
    root = ElementTree.parse(folder / "test.csc").getroot()
    root.append(
        ElementTree.fromstring(
            f"<plugin>{csc.COOJA}serialsocket.SerialSocketServer<mote_arg>0</mote_arg><plugin_config>"
            f"<port>{border.SERIAL_PORT}</port><bound>true</bound></plugin_config></plugin>"
        )
    )
    csc.write_tree(folder / "test.csc", root)


def coap_messages(folder):
    """Of each frame with CoAP, by tshark: its number, the code, the options' names and the message's size."""
    fields = [
        word for name in ("frame.number", "coap.code", "coap.opt.name", "udp.length") for word in ("-e", name)
    ]
    command = ["tshark", "-r", folder / capture.CAPTURE_NAME, "-o", "6lowpan.context0:fd00::/64"]
    rows = subprocess.check_output([*command, "-Y", "udp", "-T", "fields", *fields], text=True).splitlines()
    return [
        (int(n), int(code.split(",")[0]), names, int(size) - 8)
        for n, code, names, size in (row.split("\t") for row in rows)
    ]


def print_costs(lines, sent, messages):
    def first(text):
        line = next(line for line in lines if line.text.startswith(text))
        return line.time_s, int(line.text.rpartition("=")[2])

    (_, booted), (asked_s, asked), (answered_s, answered) = map(first, ("[PBC] ready", "Sending", "Answer"))
    during = [(line.mote, frame) for line, frame in sent if asked_s < line.time_s < answered_s]
    board = PLATFORMS["exp5438"]
    # The sensor hears all that the router sends.
    tx_s, rx_s = (
        sum(len(frame) + FRAMING_SIZE for n, frame in during if n == wanted) * BYTE_S for wanted in (3, 2)
    )
    cpu_s = (answered - booted) / board.clock_hz
    cpu_mj, radio_mj = (
        board.volts * board.milliamps["cpu"] * cpu_s,
        board.volts * (board.milliamps["tx"] * tx_s + board.milliamps["rx"] * rx_s),
    )
    print(f"from boot to the first answer: {cpu_s:.2f} s of computing, {cpu_mj:.1f} mJ")
    print(
        f"the exchange: {answered_s - asked_s:.3f} s, {answered - asked} cycles, {radio_mj:.2f} mJ of frames"
    )
    print(
        "CoAP bytes:",
        [(sent[n - 1][0].mote, round(sent[n - 1][0].time_s, 2), size) for n, _, _, size in messages],
    )


@pytest.mark.cooja
def test_a_sensor_two_hops_from_the_border_router_reaches_aiocoap(tmp_path):
    namespace = ["unshare", "--map-root-user", "--net"]
    if subprocess.run([*namespace, "test", "-w", "/dev/net/tun"]).returncode:
        pytest.skip("this user cannot have a network namespace with a tunnel")
    write_network(tmp_path)
    keyring(tmp_path), keyring(tmp_path, named("other"))
    command = [*namespace, sys.executable, "-m", "support.border", tmp_path]
    subprocess.run(command, cwd=ROOT / "tests", check=True, start_new_session=True)
    host, lines = json.loads((tmp_path / "host.json").read_text()), read_lines(tmp_path / LOG_NAME)
    assert json.loads((tmp_path / "warnings.json").read_text()) == []

    readings = re.findall('Sending "(.*)"', text_of(lines, 3))
    assert host["readings"][:2] == [f"0200000000000003: {each!r}\n" for each in readings[:2]]
    assert host["readings"][2] == f"0200000000000003: {readings[-1]!r}\n"
    assert re.findall('Answer 2.04 to "(.*)"', text_of(lines, 3)) == readings
    (allowed, latest), forbidden, unprotected = host["answers"]
    assert allowed == "2.05" and latest in readings
    assert (forbidden, unprotected) == (["4.03", ""], ["4.01", "OSCORE required"])

    sent = capture.frames(lines)
    capture.write(lines, tmp_path)
    messages = coap_messages(tmp_path)
    print_costs(lines, sent, messages)
    assert b"up " not in b"".join(frame for _, frame in sent)
    # Only the unprotected request and its refusal lack the option.
    assert {code for _, code, names, _ in messages if code and "OSCORE" not in names} == {1, 129}
    # The first message of all is the reading, and crosses two hops. So does its answer.
    hops = list(dict.fromkeys((sent[n - 1][0].mote, code) for n, code, _, _ in messages if code))[:4]
    assert hops == [(3, 2), (2, 2), (1, 68), (2, 68)]
    # Of the link handshake there are only greetings, which nobody answers.
    commands = [frame for _, frame in sent if frame[0] & 7 == 3]
    assert commands and all(any(each in frame[:24] for each in GREETINGS) for frame in commands)


def answers(way, who):
    closed = [f"{path} 2.05 {who}" for path in ("closed-not", "closed", "closed/part")]
    blocks = [f"long 2.05 {letter * size}" for letter, size in (("a", 64), ("b", 64), ("c", 22))]
    return [f"{way} {each}" for each in (*closed, *blocks, "slow 2.05 at-last", "none 4.04 ")]


@pytest.mark.cooja
@pytest.mark.parametrize("keying", ["sok", "ecmqv"])
def test_two_motes_in_both_roles_through_reboots(tmp_path, keying):
    curves = {
        "sok": ["PBC_PAIRING_CURVE=bn158"],
        "ecmqv": ["PBC_ECC_CURVE=secp160r1", "PBC_PAIRING_CURVE=bn158"],
    }
    variables = [f"PBC_KEYING={keying}", *curves[keying], "PBC_LINK_SECURITY=1", "PBC_CLOCK_MHZ=25"]
    image = build_firmware(APPS / "oscore", "exp5438", tmp_path, variables)
    issuer = master("bn158") if keying == "sok" else SimulatedAuthority(SECP160R1, 1)
    script = stacks.gauging(csc.script(r"end of boot \d", 3, 0.1, 150), image)
    lines = run(
        tmp_path, "exp5438", list(provisioned(image, issuer, (1, 2))), "", script=script, may_reset=True
    )

    expected = [
        "plain closed-not 2.05 nobody",
        *(f"plain {path} 4.01 OSCORE required" for path in ("closed", "closed/part")),
    ]
    expected += [*answers("domain", "mote-2") * (keying == "sok"), *answers("secret", "holder")]
    expected += ["again closed 2.05 holder", "again end 2.05 "]
    said = re.findall("^(?:plain|domain|secret|again|end of) .*", text_of(lines, 2), re.M)
    assert said == [line for boot in (1, 2, 3) for line in (*expected, f"end of boot {boot}")]
    assert text_of(lines, 1).count("[PBC] ready") == 2
    assert stacks.depths(lines)[0] <= stacks.demanded(image)
    if keying == "sok":
        files.write_node(tmp_path / "one.key", record_for(1, issuer, image))
        key = Keyring(tmp_path / "one.key").derive(mote("fe80::2"), "door")
        for number in (1, 2):
            assert set(re.findall("derived (.*)", text_of(lines, number))) == {f"0 {key.hex()}"}


def test_the_example_fits_with_link_security_and_others_pay_nothing(tmp_path):
    def symbols(application, *variables):
        image = build_firmware(application, "exp5438", tmp_path, variables)
        return subprocess.check_output([tool("nm"), image], text=True)

    assert "pbc_peer_keys_derive" in symbols(EXAMPLE, "PBC_LINK_SECURITY=1", "PBC_PROFILE=fast")
    assert not re.findall("pbc_peer|oscore|coap", symbols(ROOT / "examples/sok-handshake"))


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ("PBC_KEYING=ecmqv", "end-to-end keys need PBC_KEYING=sok"),
        ("PBC_OSCORE=0", "needs PBC_OSCORE = 1"),
        ("DEFINES=COAP_MAX_CHUNK_SIZE=96", "Raise PBC_OSCORE_MESSAGE_SIZE"),
    ],
)
def test_what_the_build_refuses(tmp_path, variables, message):
    with pytest.raises(UserError, match=message):
        build_firmware(EXAMPLE, "exp5438", tmp_path, variables.split())
