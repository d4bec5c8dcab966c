"""The notices that a scenario's revoke faults give to its motes."""

from collections.abc import Iterator

from pbctool.schemes.interface import Centre
from pbctool.schemes.notice import Notice
from pbctool.schemes.randomness import simulated_bytes
from pbctool.sim.faults import Fault
from pbctool.sim.scenario import Scenario


def notices_of(
    scenario: Scenario, centre: Centre, addresses: dict[int, bytes]
) -> Iterator[tuple[Fault, Notice]]:
    revoked: dict[bytes, int] = {}
    for number, fault in enumerate(scenario.revocations, 1):
        revoked = revoked | {addresses[fault.mote]: 0}
        admission_key = simulated_bytes(scenario.seed, f"admission {number}", len(centre.admission_key))
        yield fault, Notice.signed(centre, number, admission_key, revoked)
