"""Builds the images of the motes that replay and flood. Their source is in cooja-sims/test-mote."""

import struct
from pathlib import Path

from pbctool.paths import ROOT
from pbctool.schemes.interface import KeyRecord
from pbctool.sim.cooja.firmware import build_firmware
from pbctool.sim.faults import TEST_MOTE_KINDS, Fault
from pbctool.sim.scenario import Scenario

SOURCE = ROOT / "cooja-sims/test-mote"
MARKER = b"PBC test mote v1"
# test-mote.h's settings_t, after the marker.
SETTINGS = struct.Struct("<IIBB16s8s275s")
NEVER = 0xFFFFFFFF


def settings(fault: Fault, member: KeyRecord) -> bytes:
    """All but the admission key is what any listener learns from the member's handshakes."""
    key = member.admission_key if fault.has_admission_key else bytes(16)
    behavior = 1 + TEST_MOTE_KINDS.index(fault.kind)
    return SETTINGS.pack(
        fault.at_s,
        fault.until_s or NEVER,
        behavior,
        member.admission_index,
        key,
        member.identity.domain,
        member.scheme.sample_offer(member),
    )


def _testers(scenario: Scenario) -> list[Fault]:
    return [fault for fault in scenario.faults if fault.kind in TEST_MOTE_KINDS]


def build_blank(scenario: Scenario, folder: Path) -> bytes:
    """Empty if the scenario has no such mote."""
    if not _testers(scenario):
        return b""
    platform = scenario.platform
    # The small model builds sooner, and is room enough.
    options = [*platform.make_variables(), "PBC_MEMORY_MODEL=small"]
    return build_firmware(SOURCE, platform.name, folder / "test-mote", options).read_bytes()


def write_images(scenario: Scenario, blank: bytes, member: KeyRecord, folder: Path) -> dict[int, Path]:
    faults = _testers(scenario)
    images = {fault.mote: folder / f"motes/mote-{fault.mote}.{scenario.platform.name}" for fault in faults}
    for fault in faults:
        start = blank.index(MARKER) + len(MARKER)
        images[fault.mote].write_bytes(
            blank[:start] + settings(fault, member) + blank[start + SETTINGS.size :]
        )
    return images
