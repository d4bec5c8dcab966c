"""ECMQV motes with the real arithmetic, and a peer written from the manual."""

import functools
import hashlib
import hmac

from pbctool.curves.registry import ALL_ECC_CURVES
from pbctool.keys import session
from pbctool.runner.build import HOST, Config
from pbctool.schemes.ecmqv import Credentials, SimulatedAuthority

from support.builds import Status, each, machine_for
from support.handshake import ACCEPT, DONE, OPEN, PART, PULL, address, agree, craft, kind
from support.motes import DRBG_ROOM, Air, EcmqvMote

PART_SIZE = 55


def build(core, curve):
    """With the smaller pairing curve, so that ECMQV alone decides the workspace of any job."""
    return Config(core, "bn158", ecc=curve, options=("PBC_KEYING=ecmqv",))


ON_HOST, ON_SKY, ON_Z1 = build(HOST, "secp160r1"), build("msp430", "p256"), build("msp430x", "secp160r1")
every_core = each([ON_HOST, ON_SKY, ON_Z1])


@functools.cache
def issuer(curve=ON_HOST.ecc, seed=1):
    return SimulatedAuthority(ALL_ECC_CURVES[curve], seed)


@functools.cache
def record(number, generation=0, curve=ON_HOST.ecc):
    return issuer(curve).issue(address(number), generation)


class TimedMote(EcmqvMote):
    """Takes about as long as a Sky does with P-256, whatever it runs on."""

    key_seconds, secret_seconds = 1, 8

    def __init__(self, number, boot=0, now=0, config=ON_HOST, generation=0, keys=None):
        keys = keys or record(number, generation, config.ecc)
        seed = hashlib.sha256(bytes(keys) + b"%d" % boot).digest()
        super().__init__(machine_for(config, "ecc"), keys, seed, 1, now)
        self.ephemeral_keys, self.derivations = 0, []

    def compute(self):
        generator = self.machine.read(self.drbg, DRBG_ROOM)
        outcome, cycles = super().compute()
        if generator != self.machine.read(self.drbg, DRBG_ROOM):
            self.ephemeral_keys += 1
            return outcome, self.key_seconds
        self.derivations.append(cycles)
        return outcome, self.secret_seconds

    def memory(self):
        """On a chip, all of its RAM."""
        chip = getattr(self.machine, "chip", None)
        return self.machine.read(*((chip.ram.start, len(chip.ram)) if chip else (self.node, self.node_room)))


def alone(config=ON_HOST, number=2, generation=0):
    return Air([TimedMote(number, config=config, generation=generation)])


def keyed_pair(config=ON_HOST):
    air = Air([TimedMote(n, config=config) for n in (1, 2)])
    air.run(30, until=lambda: all(mote.keyed_with for mote in air.motes))
    assert agree(*air.motes)
    return air


class Peer:
    """Follows docs/protocol.md and docs/formats.md with one mote, a step at a time."""

    def __init__(self, air, number, generation=0, nonce=b"my nonce"):
        self.air, self.mote, self.nonce = air, air.motes[0], nonce
        self.curve = self.mote.record.curve
        self.record = record(number, generation, self.curve.key)
        self.address, self.credentials = address(number), Credentials.of(self.record)
        self.ephemeral = int.from_bytes(hashlib.sha256(self.address + nonce).digest()) % self.curve.n
        self.ephemeral_key = self.curve.public_key(self.ephemeral)
        self.offer = self.credentials.certificate + self.ephemeral_key
        self.part_count = -(-len(self.offer) // PART_SIZE)
        self.echo = b""

    def frame(self, frame_type, rest=b""):
        fields, generation = self.nonce + self.echo + rest, self.record.identity.generation
        authority = issuer(self.curve.key).authority
        return craft(self.address, self.mote.address, frame_type, fields, generation, authority)

    def send(self, frame_type, rest=b""):
        return self.mote.receive(self.frame(frame_type, rest), self.air.now)

    def last_heard(self, frame_type):
        frames = self.air.heard + self.mote.outbox
        return [f.payload for f in frames if f.receiver == self.address and kind(f) == frame_type][-1]

    def get_admitted(self):
        self.echo = b""
        assert self.send(OPEN) == Status.OK
        self.echo = self.mote.outbox[-1].payload[18:26]
        assert self.send(ACCEPT) == Status.OK
        self.air.run(self.mote.key_seconds + 0.1)

    def send_part(self, part, offer=None):
        content = (offer or self.offer)[part * PART_SIZE :][:PART_SIZE]
        return self.send(PART, bytes([part]) + content.ljust(PART_SIZE, b"\0"))

    def deliver(self, offer=None):
        for part in range(self.part_count):
            assert self.last_heard(PULL)[18:35] == self.echo + self.nonce + bytes([part])
            assert self.send_part(part, offer) == Status.OK
            self.air.tick()
        self.air.run(self.mote.secret_seconds + 0.1)

    def fetch(self):
        offer = b""
        for part in range(self.part_count):
            assert self.send(PULL, bytes([part])) == Status.OK
            assert self.last_heard(PART)[18:35] == self.echo + self.nonce + bytes([part])
            offer += self.last_heard(PART)[35:-8]
        assert not any(offer[len(self.offer) :])
        return offer[: len(self.offer)]

    def link_secret(self, offer):
        curve, size = self.curve, len(self.ephemeral_key)
        static_key, ephemeral_key = offer[24:][:size], offer[-size:]

        def point(encoded):
            return int.from_bytes(encoded[1 : 1 + curve.field_size]), int.from_bytes(
                encoded[-curve.field_size :]
            )

        def bar(encoded):
            half = 2 ** -(-curve.n.bit_length() // 2)
            return point(encoded)[0] % half + half

        base = curve.add(point(ephemeral_key), curve.multiply(point(static_key), bar(ephemeral_key)))
        scalar = self.ephemeral + bar(self.ephemeral_key) * self.credentials.key.secret
        x, _ = curve.multiply(base, curve.cofactor * scalar)
        info = b"".join(sorted(each[6 : 24 + size] + each[-size:] for each in (offer, self.offer)))
        key = hmac.digest(f"pbc1 {curve.name} ecmqv".encode(), x.to_bytes(curve.field_size), "sha256")
        return hmac.digest(key, info + b"\1", "sha256")[:16]

    def confirm(self, secret):
        """Returns the session key."""
        key = session.session_key(
            secret, {self.mote.record.identity: self.echo, self.record.identity: self.nonce}
        )
        assert self.send(DONE, session.cmac(key, b"\2" + self.address + b"boot")[:8]) == Status.OK
        assert self.mote.export(self.address, b"label") == session.cmac(key, b"\4label")
        return key

    def shake_hands(self):
        self.get_admitted()
        offer = self.fetch()
        self.deliver()
        return self.confirm(self.link_secret(offer))
