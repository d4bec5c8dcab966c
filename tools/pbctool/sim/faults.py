"""A scenario's [[faults]]. docs/simulation.md describes them."""

from collections.abc import Collection
from dataclasses import dataclass

from pbctool.energy.report import Json
from pbctool.settings import Table

KEYS_BY_KIND = {
    "reboot": ("mote", "at_s"),
    "late_join": ("mote", "at_s"),
    "foreign": ("near",),
    "replay": ("near", "at_s", "until_s"),
    "flood": ("near", "at_s", "until_s", "has_admission_key"),
}
KEYS = ("mote", "near", "at_s", "until_s", "has_admission_key")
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
        return Fault(kind, member("mote"), moment("at_s", BOOT_S))
    near = member("near")
    if kind not in TEST_MOTE_KINDS:
        return Fault(kind, stranger, near=near)
    at_s = moment("at_s", 0)
    until_s = moment("until_s", at_s + 1) if "until_s" in table else None
    return Fault(kind, stranger, at_s, near, until_s, table.flag("has_admission_key"))


def read_faults(top: Table, motes: Collection[int], limit_s: int) -> tuple[Fault, ...]:
    faults: list[Fault] = []
    tables = top.tables("faults", ("kind", *KEYS))
    if len(tables) > MAX_FAULTS:
        raise top.fail("faults", f"a list of at most {MAX_FAULTS}")
    for table in tables:
        stranger = max(motes) + 1 + sum(bool(other.near) for other in faults)
        fault = _read_fault(table, motes, stranger, limit_s)
        for other in (other for other in faults if other.mote == fault.mote):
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
