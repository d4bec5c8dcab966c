"""A scenario's [[faults]]. docs/simulation.md describes them."""

import itertools
from collections.abc import Collection
from dataclasses import dataclass

from pbctool.energy.report import Json
from pbctool.schemes.notice import MOST_REVOKED
from pbctool.settings import Table

KEYS_BY_KIND = {
    "reboot": ("mote", "at_s"),
    "late_join": ("mote", "at_s"),
    "foreign": ("near",),
    "replay": ("near", "at_s", "until_s"),
    "flood": ("near", "at_s", "until_s", "has_admission_key"),
    "revoke": ("mote", "told", "at_s"),
}
KEYS = ("mote", "told", "near", "at_s", "until_s", "has_admission_key")
TEST_MOTE_KINDS = ("replay", "flood")
# A mote starts within the first second, and then takes up to one more to boot.
BOOT_S = 2
MAX_FAULTS = 1000


@dataclass(frozen=True)
class Fault:
    kind: str
    mote: int  # A stranger gets the next id after the topology's.
    at_s: int = 0
    near: int | None = None  # Only strangers have it.
    until_s: int | None = None
    has_admission_key: bool = False
    told: int | None = None  # The mote that is given the notice.

    def as_json(self) -> Json:
        return {key: getattr(self, key) for key in ("kind", "mote", *KEYS_BY_KIND[self.kind])}


def _read_fault(table: Table, motes: Collection[int], stranger: int, limit_s: int) -> Fault:
    kind = table.kind(KEYS_BY_KIND)

    def member(key: str) -> int:
        if (mote := table.integer(key, min(motes), max(motes))) not in motes:
            raise table.fail(key, "an id that the positions file has")
        return mote

    def moment(key: str, earliest: int) -> int:
        return table.integer(key, earliest, limit_s - 1, why=", which is before time_limit_s")

    if "mote" in KEYS_BY_KIND[kind]:
        told = member("told") if kind == "revoke" else None
        return Fault(kind, member("mote"), moment("at_s", BOOT_S), told=told)
    near = member("near")
    if kind not in TEST_MOTE_KINDS:
        return Fault(kind, stranger, near=near)
    at_s = moment("at_s", 0)
    until_s = moment("until_s", at_s + 1) if "until_s" in table else None
    return Fault(kind, stranger, at_s, near, until_s, table.flag("has_admission_key"))


def _check_revocation(table: Table, fault: Fault, earlier: list[Fault], motes: int) -> None:
    revocations = [other for other in earlier if other.kind == "revoke"]
    if len(revocations) >= min(MOST_REVOKED, motes - 2):
        raise table.fail(
            "kind", f"another kind: at most {MOST_REVOKED} motes can be revoked, and two must be left"
        )
    if any(other.mote == fault.mote for other in revocations):
        raise table.fail("mote", "a mote that is revoked only once")
    if any(other.at_s == fault.at_s for other in revocations):
        raise table.fail("at_s", "a time at which no other mote is revoked")
    for one, other in itertools.product([*revocations, fault], repeat=2):
        if one.told == other.mote and other.at_s <= one.at_s:
            raise table.fail(
                "told" if one is fault else "mote", "such that no revoked mote is given a notice"
            )


def read_faults(top: Table, motes: Collection[int], limit_s: int) -> tuple[Fault, ...]:
    faults: list[Fault] = []
    tables = top.tables("faults", ("kind", *KEYS))
    if len(tables) > MAX_FAULTS:
        raise top.fail("faults", f"a list of at most {MAX_FAULTS}")
    for table in tables:
        stranger = max(motes) + 1 + sum(bool(other.near) for other in faults)
        fault = _read_fault(table, motes, stranger, limit_s)
        if fault.kind == "revoke":
            _check_revocation(table, fault, faults, len(motes))
        for other in (
            other for other in faults if other.mote == fault.mote and "revoke" not in (other.kind, fault.kind)
        ):
            first, second = sorted((other, fault), key=lambda each: each.at_s)
            if first.kind == second.kind == "late_join":
                raise table.fail("mote", "a mote that joins only once")
            if second.kind == "late_join" or second.at_s - first.at_s < BOOT_S:
                raise table.fail(
                    "at_s",
                    f"at least {BOOT_S} s from mote {fault.mote}'s {other.kind} at {other.at_s} s, "
                    "and a mote must join before it reboots",
                )
        faults.append(fault)
    return tuple(faults)
