"""One boot of a mote's image on the cycle runner. This serves the calls of tools/runner/mote/host.h."""

from collections.abc import Callable

from pbctool.runner.flash import SEGMENT_SIZE
from pbctool.runner.machine import Machine
from pbctool.sim.embedded import costs
from pbctool.sim.embedded.clock import SECOND, TICK
from pbctool.sim.embedded.csma import Csma
from pbctool.sim.embedded.medium import Frame
from pbctool.sim.embedded.service_log import ServiceLog

ADDRESS_SIZE = NONCE_SIZE = FINGERPRINT_SIZE = 8
KEY_SIZE = 16
HOST_PREFIX = "host_"


class Program:
    def __init__(
        self,
        machine: Machine,
        clock_hz: int,
        uptime: Callable[[], int],
        csma: Csma,
        log: ServiceLog,
    ) -> None:
        self.status: int | None = None  # until it has booted
        self.has_job = False
        self.wants_radio = True
        self._machine, self._clock_hz = machine, clock_hz
        self._uptime, self._csma, self._log = uptime, csma, log
        self._settled_cycles: int = machine.state.cycles
        for name in machine.symbols:
            if name.startswith(HOST_PREFIX):
                machine.replace(name, getattr(self, f"_{name}"))

    @property
    def lead(self) -> int:
        """A call runs to its end at once, so the program is this far ahead of the simulation."""
        return int(self._machine.state.cycles - self._settled_cycles) * SECOND // self._clock_hz

    def settle(self) -> int:
        """Returns the lead, for the caller to let it pass."""
        lead, self._settled_cycles = self.lead, self._machine.state.cycles
        return lead

    def spend(self, cycles: int) -> None:
        self._machine.state.cycles += cycles

    def start(self) -> None:
        self._machine.call("mote_start")
        self.has_job = True

    def run_slice(self) -> None:
        self.has_job = bool(self._machine.call("pbc_job_run_slice") & 0xFF)

    def serve(self) -> int:
        """Returns the ticks until the service's next turn."""
        return self._machine.call("mote_serve")

    def receive(self, frame: Frame) -> None:
        self._machine.write(self._machine.symbols["mote_frame"], frame.data)
        self._machine.call("mote_receive", len(frame.data))

    def _host_now(self) -> int:
        return self._uptime() // TICK

    def _host_erase(self, segment: int) -> None:
        self._machine.write(segment, b"\xff" * SEGMENT_SIZE)
        self.spend(costs.ERASE_TIME * self._clock_hz // SECOND)

    def _host_write(self, place: int, data: int, size: int) -> None:
        read = self._machine.read
        cleared = int.from_bytes(read(place, size)) & int.from_bytes(read(data, size))
        self._machine.write(place, cleared.to_bytes(size))
        self.spend(size // 2 * costs.WORD_WRITE_TIME * self._clock_hz // SECOND)

    def _host_queue(self, receiver: int, data: int, size: int, is_update: int) -> bool:
        read = self._machine.read
        frame = Frame(read(data, size), read(receiver, ADDRESS_SIZE) if receiver else None)
        is_queued = self._csma.queue(frame, bool(is_update & 0xFF))
        self.wants_radio |= is_queued
        return is_queued

    def _host_has_queued_frames(self) -> bool:
        return self._csma.due is not None

    def _host_switch_radio(self, is_on: int) -> None:
        self.wants_radio = bool(is_on & 0xFF)

    def _host_status(self, status: int) -> None:
        self.status = status
        self._log.status(status)

    def _host_computing(self, is_ahead: int) -> None:
        self.has_job = True
        if not is_ahead & 0xFF:
            self._log.computing()

    def _host_keyed(
        self, peer: int, own_nonce: int, peer_nonce: int, fingerprint: int, stack_peak: int, stack_size: int
    ) -> None:
        read = self._machine.read
        nonces = read(own_nonce, NONCE_SIZE), read(peer_nonce, NONCE_SIZE)
        stack = f"{stack_peak}/{stack_size}"
        self._log.key(read(peer, ADDRESS_SIZE), *nonces, read(fingerprint, FINGERPRINT_SIZE), stack)

    def _host_refused(self, reason: int, peer: int) -> None:
        self._log.refused(reason, self._machine.read(peer, ADDRESS_SIZE))

    def _host_link_event(self, event: int, address: int) -> None:
        self._log.link_event(event, self._machine.read(address, ADDRESS_SIZE))

    def _host_ephemeral(self, own_nonce: int, private_key: int, size: int) -> None:
        read = self._machine.read
        self._log.ephemeral(read(own_nonce, NONCE_SIZE), read(private_key, size))

    def _host_frame_key(self, key: int, is_broadcast: int) -> None:
        self._log.secret("broadcast" if is_broadcast & 0xFF else "unicast", self._machine.read(key, KEY_SIZE))
