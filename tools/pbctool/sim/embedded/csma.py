"""Unslotted CSMA with the timing and limits of Contiki-NG's, as the keying service uses it."""

import random
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

import simpy

from pbctool.sim.embedded.clock import MICROSECOND, Steps
from pbctool.sim.embedded.medium import TURNAROUND, Frame, Radio

# Contiki-NG's defaults. Its period of back-off is one tick of the clock, since it has nothing finer.
FIRST_EXPONENT, LAST_EXPONENT = 3, 5
MAX_BACKOFFS = 5
# HANDSHAKE_TRANSMISSIONS in os-extensions/transport/csma/pbc-csma.c.
MAX_TRANSMISSIONS = 4


@dataclass
class _Queue:
    """Each receiver has one, with a timer of its own."""

    frames: deque[Frame] = field(default_factory=deque)
    due: int = 0
    transmissions: int = 0
    backoffs: int = 0


class Csma:
    def __init__(
        self,
        env: simpy.Environment,
        radio: Radio,
        rng: random.Random,
        buffers: int,
        after_ticks: Callable[[int], int],
    ) -> None:
        """after_ticks gives the time at which a timer that is set now expires."""
        self._env, self._radio, self._rng, self._after_ticks = env, radio, rng, after_ticks
        # HANDSHAKE_BUFFERS in pbc-csma.c, which leaves the rest to an application.
        self._room = (buffers + 1) // 2
        self._queues: dict[bytes | None, _Queue] = {}

    @property
    def due(self) -> int | None:
        """When to call try_next(). None while no frame waits."""
        return min((queue.due for queue in self._queues.values()), default=None)

    def queue(self, frame: Frame, is_update: bool) -> bool:
        """Returns whether there was room. An UPDATE may take one buffer more."""
        if sum(len(queue.frames) for queue in self._queues.values()) >= self._room + is_update:
            return False
        queue = self._queues.setdefault(frame.receiver, _Queue())
        queue.frames.append(frame)
        if len(queue.frames) == 1:
            self._back_off(queue)
        return True

    def try_next(self) -> Steps[None]:
        """One attempt at the frame that has been due for longest. The CPU does nothing else meanwhile."""
        queue = min(self._queues.values(), key=lambda each: each.due)
        frame = queue.frames[0]
        is_delivered = yield from self._attempt(frame)
        if is_delivered is None and queue.backoffs < MAX_BACKOFFS:
            queue.backoffs += 1
        else:
            queue.backoffs = 0
            queue.transmissions += 1
        if is_delivered or queue.transmissions == MAX_TRANSMISSIONS:
            queue.frames.popleft()
            queue.transmissions = 0
        if queue.frames:
            self._back_off(queue)
        else:
            del self._queues[frame.receiver]

    def _back_off(self, queue: _Queue) -> None:
        exponent = min(FIRST_EXPONENT + queue.backoffs, LAST_EXPONENT)
        queue.due = self._after_ticks(self._rng.randrange(2**exponent - 1))

    def _attempt(self, frame: Frame) -> Steps[bool | None]:
        """Whether the frame was delivered, as far as its sender can tell. None if the channel was busy."""
        radio = self._radio
        if not radio.is_clear:
            return None
        yield radio.send(frame)
        if not frame.receiver:
            return True
        expected = frame.acknowledgement()
        yield self._env.timeout(TURNAROUND + expected.air_time + MICROSECOND)
        return radio.acknowledgement == expected
