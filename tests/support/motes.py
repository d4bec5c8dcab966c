"""pbc-lib's handshake, a call at a time. Python stands in for the radio, the clock and AES."""

from collections.abc import Callable
from dataclasses import dataclass

from pbctool.runner.flash import Flash
from pbctool.runner.machine import Argument, Machine
from pbctool.schemes.interface import KeyRecord

from support.cipher import SystemCipher

TICKS_PER_SECOND = 128
IDENTITY_SIZE, SECRET_SIZE = 18, 32
# Ample for pbc_drbg_t and pbc_task_t, whose layouts are private.
DRBG_ROOM, TASK_ROOM = 80, 64


@dataclass(frozen=True)
class Frame:
    sender: bytes
    receiver: bytes | None
    payload: bytes


class Mote:
    """For a library built with PBC_KEYING=sok."""

    node_room = 1800  # Ample for pbc_node_t.

    def __init__(
        self,
        machine: Machine,
        record: KeyRecord,
        seed: bytes,
        clock_hz: int,
        now: int = 0,
        flash: bytes = b"",
    ) -> None:
        self.machine, self.record, self.address = machine, record, record.identity.address
        self.outbox: list[Frame] = []
        self.outcomes: list[int] = []  # of each task
        self._task = machine.allocate(bytes(TASK_ROOM))
        self.link_events: list[int] = []
        self.keyed_with: list[bytes] = []
        self.cycles = self.pairings = 0
        self._clock_hz = clock_hz
        self._wake_at = now
        self._computing: tuple[int, Callable[[int], object]] | None = None  # until when, and what then

        cipher = SystemCipher(machine)
        services = cipher.set_key, cipher.encrypt, cipher.ccm, self._send, self._keyed
        self.flash = Flash(machine, flash)
        report = machine.callback(lambda what, _: self.link_events.append(what & 0xFF))
        system = machine.allocate(
            machine.pointers(*map(machine.callback, services), self.flash.store, report)
        )
        stored = machine.allocate(bytes(record))
        self.node = machine.allocate(bytes(self.node_room))
        self.drbg = machine.allocate(bytes(DRBG_ROOM))
        self._check("pbc_record_check", stored, self.address)
        self._check("pbc_drbg_seed", self.drbg, seed, len(seed))
        self._check("pbc_handshake_init", self.node, system, stored, self.drbg, now & 0xFFFF)

    def call(self, function: str, *arguments: Argument) -> int:
        result = self.machine.call(function, *arguments)
        self.cycles += self.machine.last.cycles
        return result

    def _check(self, function: str, *arguments: Argument) -> None:
        if status := self.call(function, *arguments):
            raise RuntimeError(f"{function} gave status {status}")

    def _send(self, address: int, frame: int, size: int) -> None:
        receiver = self.machine.read(address, 8) if address else None
        self.outbox.append(Frame(self.address, receiver, self.machine.read(frame, size)))

    def _keyed(self, neighbour: int) -> None:
        self.keyed_with.append(self.machine.read(neighbour, 8))

    def derive(self, peer: bytes) -> tuple[bytes, float]:
        """The pair secret, and the seconds that it took."""
        secret, own = bytearray(32), bytes(self.record.identity)
        self._check("pbc_sok_derive", secret, self.record.private_key, own, len(own), peer, len(peer))
        return bytes(secret), self.machine.last.cycles / self._clock_hz

    def compute(self) -> tuple[int, float]:
        """The task's outcome, and the seconds that it took. It begins with the secret and the peer."""
        secret, seconds = self.derive(self.machine.read(self._task + SECRET_SIZE, IDENTITY_SIZE))
        self.machine.write(self._task, secret)
        self.pairings += 1
        return 0, seconds

    def receive(self, frame: Frame, now: int) -> int:
        self._wake_at = now
        arguments = frame.sender, frame.receiver is None, frame.payload, len(frame.payload), now & 0xFFFF
        return self.call("pbc_handshake_receive", self.node, *arguments)

    def _start_computing(self) -> tuple[float, Callable[[int], object]] | None:
        """The seconds that the next computation takes, and what hands over its result at a given time."""
        if not self.call("pbc_handshake_next_task", self._task, self.node, self.drbg) & 0xFF:
            return None
        outcome, seconds = self.compute()

        def end(now: int) -> None:
            self.outcomes.append(outcome)
            if not self.call("pbc_handshake_end_task", self._task, outcome, now) & 0xFF:
                raise RuntimeError(f"pbc_handshake_run_task gave status {outcome}")

        return seconds, end

    def tick(self, now: int) -> None:
        if self._computing and self._computing[0] <= now:
            self._computing[1](now & 0xFFFF)
            self._computing, self._wake_at = None, now
        while self._wake_at <= now:
            self._wake_at = now + (self.call("pbc_handshake_run", self.node, now & 0xFFFF) & 0xFFFF)
            if not self._computing and (started := self._start_computing()):
                self._computing = now + round(started[0] * TICKS_PER_SECOND), started[1]

    def rekey(self, neighbour: bytes, now: int) -> int:
        self._wake_at = now
        return self.call("pbc_upkeep_rekey", self.node, neighbour, now & 0xFFFF)

    def revoke(self, address: bytes, generation: int, now: int) -> int:
        self._wake_at = now
        return self.call("pbc_upkeep_revoke", self.node, address, generation, now & 0xFFFF)

    def export(self, neighbour: bytes, label: bytes) -> bytes | None:
        key = bytearray(16)
        return (
            None if self.call("pbc_session_export", self.node, key, neighbour, label + b"\0") else bytes(key)
        )


class EcmqvMote(Mote):
    """For a library built with PBC_KEYING=ecmqv."""

    node_room = 2400

    def compute(self) -> tuple[int, float]:
        """The task's outcome, and the seconds that it took."""
        return self.call("pbc_handshake_run_task", self._task), self.machine.last.cycles / self._clock_hz


class Air:
    """Carries frames between motes that all hear each other."""

    def __init__(self, motes: list[Mote]) -> None:
        self.motes = motes
        self.now = 0
        self.heard: list[Frame] = []

    def carry(self, frame: Frame, mote: Mote) -> None:
        mote.receive(frame, self.now)

    def tick(self) -> None:
        self.now += 1
        for mote in self.motes:
            mote.tick(self.now)
            frames, mote.outbox = mote.outbox, []
            self.heard += frames
            for frame in frames:
                for other in self.motes:
                    if other is not mote and frame.receiver in (None, other.address):
                        self.carry(frame, other)

    def run(self, seconds: float, until: Callable[[], bool] = lambda: False) -> None:
        end = self.now + seconds * TICKS_PER_SECOND
        while self.now < end and not until():
            self.tick()
