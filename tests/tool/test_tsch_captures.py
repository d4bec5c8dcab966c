"""Captures of TSCH, on frames that OpenSSL protects and tshark must open."""

import os
import random
import shutil
import subprocess

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESCCM
from hypothesis import given
from hypothesis import strategies as st
from pbctool.sim import capture, tsch_frames
from pbctool.sim.judging.activity import traffic
from pbctool.sim.lines import Line
from pbctool.sim.slots import slot_numbers

ROOT_KEY, UNICAST, BROADCAST = (bytes([n]) * 16 for n in (0x11, 0x22, 0x33))
PAN, TX_OFFSET_S = bytes.fromhex("cdab"), 0.004


def address(mote):
    return bytes([0, 0x12, 0x74, 1, 2, 3, 4, mote])


class Air:
    """The log of motes that keep their slots. Each has the start and the slot length of its network."""

    def __init__(self, slot_ticks=492):
        self.lines, self.truth, self.clocks, self.sources = [], {}, {}, {}
        self.slot_ticks, self._random = slot_ticks, random.Random(1)

    def say(self, time_s, mote, text):
        self.lines.append(Line(round(time_s, 6), mote, text))

    def time_of(self, mote, asn):
        start_s, slot_s = self.clocks[mote]
        return start_s + asn * slot_s

    def start(self, mote, time_s, ppm=0, line_delay_s=0.011):
        self.clocks[mote] = time_s, self.slot_ticks / 32768 * (1 + ppm / 1e6)
        self._joined(mote, 0, time_s + line_delay_s)

    def join(self, mote, parent, asn):
        self.beacon(parent, asn)
        self.clocks[mote] = self.clocks[parent]
        self._joined(mote, asn, self.time_of(mote, asn + 1) + 0.03)

    def _joined(self, mote, asn, time_s):
        self.sources[mote] = self._random.randbytes(8)
        self.say(time_s, mote, f"[PBC] joined v=1 asn={asn} slot_ticks={self.slot_ticks}")
        for kind, key in (("network", ROOT_KEY), ("unicast", UNICAST), ("broadcast", BROADCAST)):
            self.say(time_s, mote, f"[PBC] secret v=1 {kind}={key.hex()} (debugging build)")

    def _send(self, mote, asn, header, index, elements, payload, offset_s=TX_OFFSET_S):
        nonce = address(mote) + asn.to_bytes(5)
        if index == 1:
            aes = Cipher(algorithms.AES(ROOT_KEY), modes.ECB()).encryptor()
            clear = header + b"\x79" + self.sources[mote] + b"\1" + elements + payload
            frame = clear + AESCCM(aes.update(self.sources[mote] + address(mote)), 4).encrypt(
                nonce, b"", clear
            )
        else:
            clear = header + bytes([0x6E, index]) + elements
            frame = clear + AESCCM(UNICAST if index == 2 else BROADCAST, 8).encrypt(nonce, payload, clear)
        end_s = offset_s + 32e-6 * (len(frame) + 8)
        self.say(self.time_of(mote, asn) + end_s, mote, f"[SIM] frame {frame.hex()}0000")
        self.truth[self.lines[-1]] = asn
        return end_s

    def beacon(self, mote, asn):
        header = b"\x48\xeb" + PAN + b"\xff\xff" + address(mote)[::-1]
        self._send(mote, asn, header, 1, b"\x00\x3f", b"\x08\x88\x06\x1a" + asn.to_bytes(5, "little") + b"\0")

    def broadcast(self, mote, asn, payload, index=3):
        self._send(mote, asn, b"\x49\xe9" + PAN + b"\xff\xff" + address(mote)[::-1], index, b"", payload)

    def unicast(self, mote, peer, asn, payload, index=2):
        header = b"\x29\xec\x07" + PAN + address(peer)[::-1] + address(mote)[::-1]
        end_s = self._send(mote, asn, header, index, b"", payload)
        answer, delay_s = b"\x0a\x2e\x07" + PAN + address(mote)[::-1], 0.6 * self.slot_ticks / 32768 - 0.005
        self._send(peer, asn, answer, index, b"\x02\x0f\0\0", b"", end_s + delay_s)

    def in_order(self):
        return sorted(self.lines, key=lambda line: line.time_s)


def through_a_reboot(slot_ticks=492, ppm=0, gap=700, size=40):
    """Mote 3 never sends a beacon. It and mote 2 keep the old count for a while after mote 1 reboots."""
    air = Air(slot_ticks)
    air.start(1, 0.7, ppm, line_delay_s=0.03)
    air.broadcast(1, 0, b"\xbchello", index=1)
    air.join(2, 1, 70)
    air.unicast(2, 1, 77, b"\xbchandshake", index=1)
    air.join(3, 2, 140)
    for asn in range(147, 147 + 8 * gap, gap):
        air.beacon(1, asn)
    asn += gap
    air.unicast(3, 2, asn, b"from three".ljust(size))
    air.say(reboot_s := air.time_of(1, asn + 5), 1, "[PBC] ready v=1 status=0")
    air.start(1, reboot_s + 0.1234, ppm)
    air.beacon(1, 14)
    air.unicast(2, 3, asn + 70, b"", index=1)
    air.broadcast(2, asn + 77, b"old count")
    air.say(air.time_of(2, asn + 90), 2, "[PBC] left v=1")
    air.join(2, 1, 210)
    air.unicast(1, 2, 217, b"new count")
    air.broadcast(3, asn + 400, b"still the old count")
    return air


@given(st.integers(492, 1966), st.integers(-200, 200), st.integers(7, 8000), st.integers(10, 94))
def test_every_frame_gets_its_slots_number(slot_ticks, ppm, gap, size):
    air = through_a_reboot(slot_ticks, ppm, gap, size)
    lines = air.in_order()
    assert slot_numbers(lines, dict(capture.frames(lines))) == air.truth


@given(st.binary(max_size=127))
def test_any_bytes_are_some_kind_of_frame(data):
    assert tsch_frames.kind_of(data) in ("handshake", "data", "ack", "beacon", "keep_alive")
    assert 0 <= (tsch_frames.announced_asn(tsch_frames.parse(data)) or 0) < 2**40


def test_frames_are_counted_by_what_they_carry():
    lines = through_a_reboot().in_order()
    counted = traffic(lines, 1e6, is_tsch=True)
    assert counted["frames_sent"] == dict(total=23, beacon=12, handshake=2, keep_alive=1, data=4, ack=4)
    assert counted["bytes_sent"]["keep_alive"] == 21 + 10 + 4 + 2
    header = b"\x21\xec\x07" + PAN + address(1) + address(2)
    kinds = [tsch_frames.kind_of(header + payload) for payload in (b"", b"\xbc\1", b"\x7a")]
    assert kinds == ["keep_alive", "handshake", "data"]


def read_by_tshark(folder):
    fields = ("wpan.frame_type", "wpan-tap.asn", "wpan.key_number", "data.data")
    guessers = (f"--disable-protocol={name}" for name in ("6lowpan", "lwm", "zbee_nwk"))
    command = [
        "tshark",
        "-r",
        folder / capture.CAPTURE_NAME,
        *guessers,
        "-Tfields",
        *(f"-e{f}" for f in fields),
    ]
    environment = os.environ | {"WIRESHARK_CONFIG_DIR": str(folder)}
    done = subprocess.run(command, capture_output=True, text=True, check=True, env=environment)
    return [row.split("\t") for row in done.stdout.splitlines()]


@pytest.mark.skipif(not shutil.which("tshark"), reason="tshark is not installed")
def test_tshark_opens_the_frames_given_the_keys(tmp_path):
    air = through_a_reboot(ppm=40)
    capture.write(air.in_order(), tmp_path)
    rows = read_by_tshark(tmp_path)
    assert [int(row[1]) for row in rows] == [air.truth[line] for line, _ in capture.frames(air.in_order())]
    # tshark names a key only once the MIC fits. It cannot try an acknowledgement, which has no sender.
    assert [row[0] for row in rows if not row[2]] == ["0x0002"] * 4
    texts = {bytes.fromhex(row[3]).strip() for row in rows}
    assert {b"from three", b"old count", b"new count", b"still the old count"} <= texts
    assert b"count" not in (tmp_path / capture.CAPTURE_NAME).read_bytes()
    (tmp_path / capture.KEYS_NAME).unlink()
    assert not any(row[2] for row in read_by_tshark(tmp_path))
