"""What a simulator must offer. Keys, judging, reports and sweeps are the same on each."""

import hashlib
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from pbctool import about
from pbctool.schemes.interface import KeyRecord
from pbctool.sim.lines import Line
from pbctool.sim.scenario import Scenario

ENERGY_PERIOD_S = 5
# A run goes on for this long after its end, so that every mote logs its energy once more.
LINGER_S = ENERGY_PERIOD_S + 1

COMPILER = re.compile(rb"GCC: \([ -~]{0,80}\) [0-9.]+")

# Gets the new lines now and then, and may end the run by raising.
Watch = Callable[[list[Line]], None]


@dataclass(frozen=True)
class Firmware:
    """Bytes and no paths, since the run may be on another machine."""

    image: bytes
    test_mote_image: bytes  # empty unless a fault needs it
    table_size: int | None
    versions: dict[str, str]
    role_images: dict[int, bytes] = field(default_factory=dict)  # of the motes that run another firmware
    mac_options: dict[str, int | str] = field(default_factory=dict)  # as built; empty for CSMA

    def completes(self, scenario: Scenario) -> Scenario:
        """The scenario, with what it left to the application's Makefile."""
        return replace(scenario, options=scenario.options | self.mac_options)

    def image_of(self, mote: int) -> bytes:
        return self.role_images.get(mote, self.image)


def versions_of(images: Sequence[bytes], **system: str) -> dict[str, str]:
    """Of several different images, the digest is that of all, one after another."""
    compiler = COMPILER.search(images[0])
    return {
        "pbctool": about.version(),
        **system,
        "compiler": compiler[0].decode() if compiler else "unknown",
        "firmware_sha256": hashlib.sha256(b"".join(dict.fromkeys(images))).hexdigest(),
    }


@dataclass(frozen=True)
class MoteKeys:
    record: KeyRecord
    seed: bytes


@dataclass(frozen=True)
class Run:
    lines: list[Line]
    faults: list[str]  # what the emulator saw that would crash a real mote
    versions: dict[str, str] = field(default_factory=dict)  # of the simulator


class Engine(Protocol):
    name: str

    def require_tools(self) -> None:
        """Raises UserError unless all that a run needs is installed."""

    def can_build(self) -> bool:
        """Whether build() has its tools."""

    def check(self, scenario: Scenario) -> None:
        """Raises UserError, naming the key, for a scenario that this engine cannot run."""

    def build(self, scenario: Scenario, folder: Path) -> Firmware: ...

    def addresses(
        self, scenario: Scenario, firmware: Firmware, motes: Collection[int], folder: Path
    ) -> dict[int, bytes]: ...

    def run(
        self,
        scenario: Scenario,
        firmware: Firmware,
        keys: dict[int, MoteKeys],
        folder: Path,
        watch: Watch,
        captures: bool,
    ) -> Run: ...

    def caveats(self, scenario: Scenario) -> list[str]:
        """What a reader of this engine's figures must know."""
