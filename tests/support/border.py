"""Joins a simulated border router to the example's gateway, in a network namespace of its own.

    python -m support.border FOLDER

The folder has test.csc and the keys. What the host saw goes into its host.json.
"""

import asyncio
import contextlib
import fcntl
import json
import os
import select
import signal
import socket
import struct
import subprocess
import sys
import threading
import time
from pathlib import Path

import aiocoap
from pbctool.oscore import ClientCredentials
from pbctool.paths import ROOT
from pbctool.peers import Keyring, mote
from pbctool.sim.cooja import simulator

SERIAL_PORT = 60001
SENSOR = "fd00::3"
# RFC 1055.
END, ESCAPE, ESCAPED_END, ESCAPED_ESCAPE = b"\xc0", b"\xdb", b"\xdb\xdc", b"\xdb\xdd"
TUNSETIFF, IFF_TUN, IFF_NO_PI = 0x400454CA, 0x0001, 0x1000
UDP = 17
PACKET_GAP_S = 0.05


def open_tunnel():
    assert [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))] == [], (
        "not our namespace"
    )
    tunnel = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tunnel, TUNSETIFF, struct.pack("16sH", b"motes", IFF_TUN | IFF_NO_PI))
    for words in ("link set lo up", "link set motes up", "address add fd00::1:1/64 dev motes nodad"):
        subprocess.run(["ip", *words.split()], check=True)
    return tunnel


def connect_to_cooja():
    while True:
        with contextlib.suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", SERIAL_PORT))
        time.sleep(0.1)


def bridge(tunnel):
    serial, pending = connect_to_cooja(), b""
    serial.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def write(packet):
        serial.sendall(packet.replace(ESCAPE, ESCAPED_ESCAPE).replace(END, ESCAPED_END) + END)
        # The router garbles a packet that follows another at once, as a late response does its empty ACK.
        time.sleep(PACKET_GAP_S)

    while True:
        ready, _, _ = select.select([serial, tunnel], [], [])
        if tunnel in ready and (packet := os.read(tunnel, 2000))[6] == UDP:
            write(packet)
        if serial in ready:
            if not (more := serial.recv(2000)):
                return
            *packets, pending = (pending + more).split(END)
            for packet in packets:
                if packet == b"?P":
                    write(b"!P" + bytes.fromhex("fd00000000000000"))
                elif len(packet) > 40 and packet[0] >> 4 == 6:
                    os.write(tunnel, packet.replace(ESCAPED_END, END).replace(ESCAPED_ESCAPE, ESCAPE))


async def ask_sensor(key):
    context = await aiocoap.Context.create_client_context(transports=["oscore", "udp6"])
    if key:
        context.client_credentials["coap://*"] = ClientCredentials(Keyring(key), mote(SENSOR))
    answer = await context.request(
        aiocoap.Message(code=aiocoap.GET, uri=f"coap://[{SENSOR}]/latest")
    ).response
    await context.shutdown()
    return answer.code.dotted, answer.payload.decode()


@contextlib.contextmanager
def gateway(folder, *options):
    command = [sys.executable, ROOT / "examples/oscore-sensor/gateway.py", folder / "gateway.key", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline().startswith("Listening")
            yield process.stdout
        finally:
            process.terminate()


def be_the_host(folder, seen):
    """Two readings at a gateway with a journal, the sensor's resource, and one at a gateway without."""
    (folder / "journal").touch()
    try:
        with gateway(folder, "--journal", folder / "journal") as printed:
            seen["readings"] = [printed.readline(), printed.readline()]
            keys = folder / "gateway.key", folder / "other.key", None
            seen["answers"] = [asyncio.run(ask_sensor(key)) for key in keys]
        with gateway(folder) as printed:
            seen["readings"].append(printed.readline())
            time.sleep(2)
    finally:
        (folder / "host.json").write_text(json.dumps(seen))


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for task, arguments in ((bridge, [open_tunnel()]), (be_the_host, [folder, {}])):
        threading.Thread(target=task, args=arguments, daemon=True).start()
    try:
        (folder / "warnings.json").write_text(json.dumps(simulator.run(folder / "test.csc")[1]))
    finally:
        # The host is still waiting, and its gateway must not outlive us.
        if not (folder / "host.json").exists():
            os.killpg(0, signal.SIGTERM)
