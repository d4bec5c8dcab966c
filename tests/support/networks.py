"""Writes the log of a network that never ran."""

import random

import pytest
from pbctool.keys import session
from pbctool.schemes.interface import Identity
from pbctool.sim import scenario
from pbctool.sim.judging.outcome import judge
from pbctool.sim.lines import Line

from support.logs import HZ
from support.samples import SAMPLES


def planned(topology, **keys):
    values = {"platform": "cooja", "timed_as": "z1", "topology": topology} | keys
    return scenario.from_values(SAMPLES / "network.toml", values)


class Log:
    """It is also the issuer, with link secrets that cost no pairing."""

    def __init__(self, network):
        self.network, self.lines, self.asked = network, [], set()
        self.identities = {mote: Identity(bytes(8), mote.to_bytes(8), 0) for mote in network.positions}
        self._random = random.Random(1)

    @staticmethod
    def _secret(nonces):
        return b"".join(sorted(who.address for who in nonces))

    def secret_finder(self, _said):
        def find(nonces):
            self.asked.add(tuple(sorted(int.from_bytes(who.address) for who in nonces)))
            return self._secret(nonces)

        return find

    def say(self, time_s, mote, text):
        self.lines.append(Line(float(time_s), mote, text))

    def key(self, time_s, one, other, silent=(), wrong=()):
        """A handshake. Ends in silent never get its key, and those in wrong get another."""
        nonces = {mote: self._random.randbytes(8) for mote in (one, other)}
        by_identity = {self.identities[mote]: nonce for mote, nonce in nonces.items()}
        right = session.fingerprint(session.session_key(self._secret(by_identity), by_identity)).hex()
        for own, peer in ((one, other), (other, one)):
            words = f"peer={peer:016x} own_nonce={nonces[own].hex()} peer_nonce={nonces[peer].hex()}"
            fingerprint = "0" * 16 if own in wrong else right
            if own not in silent:
                self.say(time_s, own, f"[PBC] key v=1 {words} fingerprint={fingerprint} stack=1/2")

    def drop(self, time_s, own, peer, reason="dropped"):
        self.say(time_s, own, f"[PBC] unkeyed v=1 peer={peer:016x} reason={reason}")

    def listen(self, until_s, period_s=5):
        """Every mote has its radio on from time 0, and computes for a second for each of its neighbours."""
        for mote, heard in self.network.topology.neighbours.items():
            self.say(0, mote, "[SIM] state busy=1 radio=1")
            self.say(len(heard), mote, "[SIM] state busy=0 radio=1")
            for number, time_s in enumerate(range(0, until_s + 1, period_s)):
                busy = min(time_s, len(heard)) * HZ
                self.say(
                    time_s,
                    mote,
                    f"[PBC] energy v=1 n={number} hz={HZ} compute.cpu={busy} handshake.cpu=0 handshake.tx=0 "
                    f"handshake.rx=0 rest.cpu=0 rest.lpm={time_s * HZ - busy} rest.tx=0 "
                    f"rest.rx={time_s * HZ} end",
                )

    def in_order(self):
        return sorted(self.lines, key=lambda line: line.time_s)

    def judged(self):
        return judge(self.network, self, self.identities, self.in_order(), [])


# Motes 2 and 3 start in turn, and mote 1 last, as the root of a network might.
IN_TURN = """
platform = "z1"
curve = "bn158"
profile = "fast"
goal = "connected"
manage_neighbors = false
boot_interval_s = 2.5
run_on_s = 1
topology = { kind = "line", motes = 3, spacing_m = 10 }
faults = [{ kind = "late_join", mote = 1, at_s = 9 }]
"""


def assert_started_in_turn(report, lines):
    """Of a run of IN_TURN, on either engine."""
    assert (report["problems"], report["islands"], report["boot_interval_s"]) == ([], 1, 2.5)
    connected_s = report["connected_s"]
    assert (
        9
        < connected_s
        == report["latency_s"]
        == min(t for t, _, islands in report["history"] if islands == 1)
    )
    assert lines[-1].time_s == pytest.approx(connected_s + 1 + 6, abs=0.01)
    for mote, start_s in zip(report["motes"], (9, 0, 2.5), strict=True):
        own = [line for line in lines if line.mote == mote["id"]]
        assert own[0].time_s == pytest.approx(start_s, abs=0.002)
        assert 1 < next(line.time_s for line in own if "] ready" in line.text) - start_s < 1.6
        seconds = mote["seconds"]
        assert seconds["cpu"] + seconds["lpm"] == pytest.approx(connected_s - start_s, abs=0.1)
