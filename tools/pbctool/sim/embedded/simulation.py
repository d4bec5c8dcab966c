"""A scenario's motes and faults on SimPy. It logs and ends as control.js and meters.js do in Cooja."""

import functools
import random
import time
from dataclasses import replace

import simpy

from pbctool.keys.records import seed_record
from pbctool.runner.machine import Machine
from pbctool.sim.embedded import medium
from pbctool.sim.embedded.clock import MICROSECOND, MILLISECOND, SECOND, Steps
from pbctool.sim.embedded.ending import Ending
from pbctool.sim.embedded.firmware import chip_for, table_room
from pbctool.sim.embedded.mote import Mote
from pbctool.sim.embedded.starts import start_times
from pbctool.sim.engine import MoteKeys, Run, Watch
from pbctool.sim.lines import Line
from pbctool.sim.scenario import Scenario

SAMPLE_PERIOD = 100 * MILLISECOND
WATCH_PERIOD_S = 0.25


class Simulation:
    def __init__(self, scenario: Scenario, image: bytes, keys: dict[int, MoteKeys], captures: bool) -> None:
        self._scenario, self._captures = scenario, captures
        self._env = simpy.Environment()
        self._lines: list[Line] = []
        numbers = {each.record.identity.address.hex(): number for number, each in keys.items()}
        self._motes = {number: self._make_mote(number, image, each) for number, each in keys.items()}
        with_strangers = replace(
            scenario.topology, positions=scenario.positions | scenario.stranger_positions
        )
        radios = {number: mote.radio for number, mote in self._motes.items()}
        medium.connect(radios, with_strangers, scenario.loss_percent)
        # A mote that waits for its turn is a late joiner too.
        self._restarts = [
            *(
                (f.kind, f.mote, f.at_s * SECOND)
                for f in scenario.faults
                if f.kind in ("reboot", "late_join")
            ),
            *(("late_join", number, at_ms * MILLISECOND) for number, at_ms in scenario.turns_ms.items()),
        ]
        self._away = {number for kind, number, _ in self._restarts if kind == "late_join"}
        self._ending = Ending(scenario, numbers, len(self._restarts))

    def _random(self, number: int, use: str) -> random.Random:
        return random.Random(f"{self._scenario.seed} {number} {use}")

    def _make_mote(self, number: int, image: bytes, keys: MoteKeys) -> Mote:
        address = keys.record.identity.address
        machine = Machine(chip_for(self._scenario), image)
        machine.write(machine.symbols["mote_address"], address)
        machine.write(machine.symbols["mote_record"], bytes(keys.record))
        machine.write(machine.symbols["mote_store"], seed_record(keys.seed))
        if room := table_room(self._scenario, machine):
            machine.write(machine.symbols["pbc_flash_table"], keys.record.scheme.table(keys.record, room))
        on_sent = functools.partial(self._note_frame, number)
        return Mote(
            self._env,
            self._scenario.platform,
            machine,
            medium.Radio(self._env, address, self._random(number, "loss"), on_sent),
            self._random(number, "back-off"),
            bool(self._scenario.options.get("PBC_DEBUG_KEYS")),
            functools.partial(self._note, number),
        )

    def _note(self, number: int, text: str) -> None:
        self._lines.append(Line(self._env.now // MICROSECOND / 1e6, number, text))
        self._ending.read(int(self._env.now), number, text)

    def _note_frame(self, number: int, frame: medium.Frame) -> None:
        self._note(number, f"[SIM] sent bytes={len(frame.data) + medium.CHECKSUM_SIZE} type={frame.type}")
        if self._captures:
            self._note(number, f"[SIM] frame {frame.with_checksum().hex()}")

    def _power_on(self, number: int, start: int) -> Steps[None]:
        if not self._scenario.simultaneous_start:
            yield self._env.timeout(start)
        self._motes[number].reset()

    def _restart(self, kind: str, number: int, at: int) -> Steps[None]:
        mote = self._motes[number]
        yield self._env.timeout(at)
        while mote.radio.is_busy:
            yield self._env.timeout(MILLISECOND)
        self._away.discard(number)
        mote.log_meters()
        self._note(number, f"[SIM] {kind}")
        mote.reset()
        self._ending.restarted(int(self._env.now), number)

    def _sample_states(self) -> Steps[None]:
        busy_times, states = dict.fromkeys(self._motes, 0), dict.fromkeys(self._motes, "")
        while True:
            yield self._env.timeout(SAMPLE_PERIOD)
            for number, mote in self._motes.items():
                before, busy_times[number] = busy_times[number], mote.cpu.total
                is_busy = busy_times[number] - before > SAMPLE_PERIOD / 2
                state = f"[SIM] state busy={is_busy:d} radio={mote.radio.on.is_running:d}"
                if state != states[number] and number not in self._away:
                    states[number] = state
                    self._note(number, state)

    def run(self, watch: Watch) -> Run:
        env = self._env
        for number, start in zip(self._motes, start_times(self._scenario.seed), strict=False):
            if number not in self._away:
                env.process(self._power_on(number, start))
        for restart in self._restarts:
            env.process(self._restart(*restart))
        env.process(self._sample_states())
        shown, shown_at = 0, time.monotonic()
        while not self._ending.comes_by(int(env.peek())):
            env.step()
            if time.monotonic() - shown_at > WATCH_PERIOD_S:
                watch(self._lines[shown:])
                shown, shown_at = len(self._lines), time.monotonic()
        env.run(self._ending.time)
        for number, mote in self._motes.items():
            if number not in self._away:
                mote.log_meters()
        watch(self._lines[shown:])
        crashes = [f"mote {number}: {mote.crash}" for number, mote in self._motes.items() if mote.crash]
        return Run(self._lines, crashes, {"simpy": simpy.__version__})
