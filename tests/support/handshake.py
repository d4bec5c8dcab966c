"""Networks of real state machines, with a quick stand-in for the pairing."""

import functools
import hashlib
import itertools
import random

from pbctool.curves.tower.curves import BN254
from pbctool.keys import session
from pbctool.keys.records import seed_record
from pbctool.runner.build import HOST, Config
from pbctool.schemes.sok import MasterKey

from support.builds import Status, machine_for
from support.motes import Air, Frame, Mote

HELLO, OPEN, ECHO, ACCEPT, CONFIRM, DONE, PULL, PART, UPDATE = range(1, 10)
MASTER = MasterKey.create(BN254, simulation_seed=1)
ON_HOST = Config(HOST)


def address(number):
    return bytes([number]) * 8


@functools.cache
def record(number, generation=0, master=MASTER):
    return master.issue(address(number), generation)


def quick_secret(one, other):
    return hashlib.sha256(b"".join(sorted((one, other)))).digest()


class QuickMote(Mote):
    pairing_seconds = 10

    def __init__(self, record, boot=0, now=0, config=ON_HOST, flash=b""):
        seed = hashlib.sha256(bytes(record) + b"%d" % boot).digest()
        super().__init__(machine_for(config), record, seed, 1, now, flash or seed_record(seed))

    def derive(self, peer):
        return quick_secret(bytes(self.record.identity), peer), self.pairing_seconds


class RoughAir(Air):
    """Loses frames, repeats them, and delays them by up to three seconds."""

    def __init__(self, motes, seed, loss=0.0, disorder=0.0):
        super().__init__(motes)
        self.rng, self.loss, self.disorder = random.Random(seed), loss, disorder
        self.late = []

    def carry(self, frame, mote):
        if self.rng.random() < self.disorder:
            self.late.append((self.now + self.rng.randrange(1, 384), frame, mote))
        if self.rng.random() >= self.loss:
            mote.receive(frame, self.now)

    def tick(self):
        super().tick()
        for due, frame, mote in self.late:
            if due == self.now and mote in self.motes:
                mote.receive(frame, self.now)
        self.late = [entry for entry in self.late if entry[0] > self.now]


def kind(frame):
    return frame.payload[2]


def agree(one, other):
    key = one.export(other.address, b"test")
    return key is not None and key == other.export(one.address, b"test")


def all_agree(air):
    return all(agree(*pair) for pair in itertools.combinations(air.motes, 2))


def settle(air, seconds):
    """Runs until all pairs agree, and then long enough for anything still under way."""
    for _ in range(seconds // 10):
        air.run(10)
        if all_agree(air):
            break
    air.run(60)


def keyed_pair(config=ON_HOST):
    air = Air([QuickMote(record(n), config=config) for n in (1, 2)])
    air.run(30, until=lambda: all(mote.keyed_with for mote in air.motes))
    assert agree(*air.motes)
    return air


def craft(sender, receiver, frame_type, fields=b"", generation=0, issuer=MASTER):
    """A frame written from the manual, by someone who holds the admission key."""
    body = bytes([0xBC, 1, frame_type]) + issuer.domain + b"\0" + generation.to_bytes(2) + b"boot" + fields
    tag = session.cmac(issuer.admission_key, sender + (receiver or bytes(8)) + body)[:8]
    return Frame(sender, receiver, body + tag)


def answer_challenge(mote, sender, now=0, generation=0):
    """Gets sender admitted, and returns the mote's nonce."""
    assert mote.receive(craft(sender, mote.address, OPEN, b"my nonce", generation), now) == Status.OK
    nonce = mote.outbox[-1].payload[18:26]
    assert (
        mote.receive(craft(sender, mote.address, ACCEPT, b"my nonce" + nonce, generation), now) == Status.OK
    )
    return nonce
