"""Scenario files. docs/simulation.md describes their keys."""

import functools
import math
from dataclasses import dataclass, field
from pathlib import Path

from pbctool.curves.registry import AnyCurve
from pbctool.energy.currents import with_currents
from pbctool.energy.platforms import NATIVE, PLATFORMS, Platform
from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.schemes.interface import Scheme
from pbctool.schemes.registry import DEFAULT_SCHEME, SCHEMES
from pbctool.settings import Table, Values, read_toml
from pbctool.sim import mac
from pbctool.sim.faults import BOOT_S, TEST_MOTE_KINDS, Fault, read_faults
from pbctool.sim.positions import LARGEST_ID, Position
from pbctool.sim.roles import Role, read_role, read_roles
from pbctool.sim.topology import Topology, read_topology, require_room
from pbctool.text import listed, printable

VERSION = 1
# As a share of the range. A stranger this far from a grid's mote, each way, hears that mote and its
# neighbours, and no other.
STRANGER_OFFSET = 0.06
MAX_LOSS_PERCENT = 60
MAX_SECONDS = 86400
DEFAULT_TIME_LIMIT_S = 300
# Joining takes up to a minute a hop.
DEFAULT_TSCH_TIME_LIMIT_S = 900
MAX_DRIFT_PPM = 200
DEFAULT_MAX_NEIGHBORS = 8
GOALS = ("links", "connected")
EXAMPLES = {scheme: ROOT / "examples" / scheme.example for scheme in SCHEMES.values()}

SWITCHES = {
    "link_security": "PBC_LINK_SECURITY",
    "flash_cache": "PBC_FLASH_CACHE",
    "debug_keys": "PBC_DEBUG_KEYS",
    "radio_sleep": "PBC_RADIO_SLEEP",
    "manage_neighbors": "PBC_MANAGE_NEIGHBORS",
    "precompute": "PBC_PRECOMPUTE",
    "notices": "PBC_NOTICES",
}
KEYS = (
    *("version", "platform", "clock_mhz", "currents", "keying", "curve", "profile", "application", "seed"),
    *("time_limit_s", "run_on_s", *SWITCHES, "cpu_share_percent", "max_neighbors", "memory_model"),
    *("loss_percent", "simultaneous_start", "topology", "faults", "firmware", "roles", "timed_as"),
    *("goal", "boot_interval_s", "mac", *mac.TSCH_KEYS, "clock_drift_ppm"),
)


@dataclass(frozen=True)
class Scenario:
    name: str
    platform: Platform
    scheme: Scheme
    curve: AnyCurve
    profile: str
    application: Path
    seed: int
    time_limit_s: int
    topology: Topology  # without the strangers
    options: dict[str, int | str] = field(default_factory=dict)  # make variables
    loss_percent: int = 0
    simultaneous_start: bool = False
    run_on_s: int = 0
    faults: tuple[Fault, ...] = ()
    firmware: str = ""  # which of the application's, if it builds several
    roles: dict[int, Role] = field(default_factory=dict)  # of the motes that run another firmware
    platforms: dict[int, Platform] = field(default_factory=dict)  # of those that are another board
    engine: str = "cooja"
    goal: str = "links"
    boot_interval_s: float | None = None
    clock_drift_ppm: float = 0

    @functools.cached_property
    def turns_ms(self) -> dict[int, int]:
        """When boot_interval_s starts each mote. A late joiner has its own time, and leaves no gap."""
        if self.boot_interval_s is None:
            return {}
        motes = self.positions.keys() - {fault.mote for fault in self.faults if fault.kind == "late_join"}
        return {mote: round(1000 * self.boot_interval_s * turn) for turn, mote in enumerate(sorted(motes))}

    @property
    def uses_tsch(self) -> bool:
        """Where a Makefile chooses the MAC, this is known only after Firmware.completes()."""
        return mac.mac_in(self.options) == mac.TSCH

    @property
    def clock_rates(self) -> dict[int, float]:
        """Of the motes whose clocks are slow, as a share of the simulation's."""
        motes = [*self.positions, *self.stranger_positions] if self.clock_drift_ppm else []
        return {mote: 1 - self.clock_drift_ppm / 1e6 for mote in motes if mote % 2 == 0}

    @property
    def usual_role(self) -> Role:
        return Role(self.application, self.firmware)

    def role_of(self, mote: int) -> Role:
        return self.roles.get(mote, self.usual_role)

    def platform_of(self, mote: int) -> Platform:
        return self.platforms.get(mote, self.platform)

    @property
    def keying(self) -> str:
        return self.scheme.name

    @property
    def positions(self) -> dict[int, Position]:
        return self.topology.positions

    @property
    def links(self) -> list[tuple[int, int]]:
        return self.topology.links

    @property
    def revocations(self) -> list[Fault]:
        """In the order of their notices."""
        return sorted(
            (fault for fault in self.faults if fault.kind == "revoke"), key=lambda fault: fault.at_s
        )

    @functools.cached_property
    def honest_motes(self) -> dict[int, Position]:
        """Those that are never revoked. The goal is theirs alone."""
        revoked = {fault.mote for fault in self.revocations}
        return {mote: place for mote, place in self.positions.items() if mote not in revoked}

    @property
    def honest_links(self) -> list[tuple[int, int]]:
        return [(a, b) for a, b in self.links if a in self.honest_motes and b in self.honest_motes]

    @property
    def motes_with_keys(self) -> list[int]:
        strangers = (fault.mote for fault in self.faults if fault.near and fault.kind not in TEST_MOTE_KINDS)
        return [*self.positions, *strangers]

    @property
    def stranger_positions(self) -> dict[int, Position]:
        offset = STRANGER_OFFSET * self.topology.range_m
        places = {fault.mote: self.positions[fault.near] for fault in self.faults if fault.near}
        return {mote: (at[0] + offset, at[1] + offset, *at[2:]) for mote, at in places.items()}

    def warnings(self, table_size: int | None = None) -> list[str]:
        """A user's own Makefile may size the neighbour table, and then only its build can tell."""
        if table_size is None and "PBC_MAX_NEIGHBORS" in self.options:
            table_size = int(self.options["PBC_MAX_NEIGHBORS"])
        elif table_size is None and self.application in EXAMPLES.values():
            table_size = DEFAULT_MAX_NEIGHBORS
        warnings, degree = self.topology.warnings(), self.topology.largest_degree
        if self.curve.tier.needs_permission:
            warnings += self.curve.tier.warnings(self.curve.name)
        is_enough = self.goal == "connected" and self.options.get("PBC_MANAGE_NEIGHBORS")
        if table_size and degree > table_size and not is_enough:
            crowded = [mote for mote, heard in self.topology.neighbours.items() if len(heard) > table_size]
            risk, cure = "some links cannot be keyed", 'goal = "connected"'
            if self.goal == "connected":
                risk, cure = "the network may stay in islands", "manage_neighbors = true"
            warnings.append(
                f"Mote(s) {listed(crowded)} have up to {degree} neighbours, and the neighbour table holds "
                f"{table_size}, so {risk}. Set max_neighbors = {degree} or {cure}, or lower topology.range_m."
            )
        return warnings


def _options(top: Table, scheme: Scheme, goal: str) -> dict[str, int | str]:
    """Only those that the file names, so that the application's Makefile decides the rest."""
    options: dict[str, int | str] = {name: int(top.flag(key)) for key, name in SWITCHES.items() if key in top}
    if goal == "connected":
        options.setdefault("PBC_MANAGE_NEIGHBORS", 1)
    if top.flag("flash_cache") and not scheme.caches_secrets:
        raise top.fail("flash_cache", f'false with keying = "{scheme.name}", which caches no secret')
    if top.flag("debug_keys") and not top.flag("link_security"):
        raise top.fail("debug_keys", "false unless link_security = true, whose keys it logs")
    if "cpu_share_percent" in top:
        options["PBC_CPU_SHARE"] = top.integer("cpu_share_percent", 1, 100)
    if "max_neighbors" in top:
        options["PBC_MAX_NEIGHBORS"] = top.integer("max_neighbors", 1, 255)
    if "memory_model" in top:
        is_sky = _board(top) == "sky"
        models, when = (["small"], " on a Sky") if is_sky else (["small", "large"], "")
        options["PBC_MEMORY_MODEL"] = top.choice("memory_model", models, when=when)
    return options | mac.read_options(top)


def _board(top: Table) -> str:
    """A native mote has no speed or currents of its own, so it must borrow a board's."""
    name = top.choice("platform", [*PLATFORMS, NATIVE])
    if name == NATIVE:
        return top.choice("timed_as", PLATFORMS, when=f' with platform = "{NATIVE}"')
    if "timed_as" in top:
        raise top.fail("timed_as", f'left out unless platform = "{NATIVE}"')
    return name


def _platform(top: Table) -> Platform:
    platform = PLATFORMS[_board(top)]
    try:
        platform = platform.at_clock(top.get("clock_mhz"))
    except UserError as error:
        raise UserError(f"{top.path}: clock_mhz: {error}") from None
    platform = with_currents(platform, top.place("currents")) if "currents" in top else platform
    return platform.as_native() if "timed_as" in top else platform


def _boot_interval(top: Table, motes: int, usual_limit_s: int) -> float | None:
    if "boot_interval_s" not in top:
        return None
    interval = top.number("boot_interval_s", 0, (MAX_SECONDS - usual_limit_s) // (motes - 1))
    if interval and top.flag("simultaneous_start"):
        raise top.fail("boot_interval_s", "left out with simultaneous_start = true")
    return interval


def _check_turns(top: Table, scenario: Scenario) -> None:
    last_s = max(scenario.turns_ms.values(), default=0) / 1000
    if last_s >= scenario.time_limit_s:
        raise top.fail("time_limit_s", f"over {last_s:g}, when boot_interval_s starts the last mote")
    for fault in scenario.faults:
        start_s = scenario.turns_ms.get(fault.mote, 0) / 1000
        if fault.kind == "reboot" and fault.at_s < start_s + BOOT_S:
            raise UserError(
                f"{top.path}: mote {fault.mote} is to reboot at {fault.at_s} s, and boot_interval_s starts "
                f"it at {start_s:g} s. Its boots must be at least {BOOT_S} s apart."
            )


def from_values(path: Path, values: Values, engine: str = "cooja") -> Scenario:
    top = Table(path, values, KEYS)
    seed = top.integer("seed", 0, 2**31 - 1, 1)
    platform, goal = _platform(top), top.choice("goal", GOALS, GOALS[0])
    is_native = platform.name == NATIVE
    topology = read_topology(top, seed, is_native, must_connect=goal == "connected")
    scheme = SCHEMES[top.choice("keying", SCHEMES, DEFAULT_SCHEME.name)]
    when = f' with keying = "{scheme.name}"'
    curve = scheme.curves[top.choice("curve", scheme.curves, scheme.default_curve, when)]
    options = _options(top, scheme, goal)
    is_tsch = mac.mac_in(options) == mac.TSCH
    usual_limit_s = DEFAULT_TSCH_TIME_LIMIT_S if is_tsch else DEFAULT_TIME_LIMIT_S
    boot_interval_s = _boot_interval(top, len(topology.positions), usual_limit_s)
    starting_s = math.ceil((boot_interval_s or 0) * (len(topology.positions) - 1))
    time_limit_s = top.integer("time_limit_s", 1, MAX_SECONDS, starting_s + usual_limit_s)
    faults = read_faults(top, topology.positions, time_limit_s)
    if any(fault.kind == "revoke" for fault in faults) and not options.setdefault("PBC_NOTICES", 1):
        raise top.fail("notices", 'true or left out, since a fault has kind = "revoke"')
    if is_tsch and (obstacle := mac.tsch_obstacle(platform.name, options, faults)):
        raise UserError(f'{path}: mac = "tsch" cannot go with {obstacle}')
    count = len({*topology.positions, *(fault.mote for fault in faults)})
    require_room(top, "with the strangers there are", count, is_native)
    if any(fault.mote > LARGEST_ID for fault in faults):
        raise UserError(f"{path}: strangers get the ids after the last mote's, and none is left.")
    usual = read_role(top, EXAMPLES[scheme])
    scenario = Scenario(
        name=printable(path.stem),
        platform=platform,
        scheme=scheme,
        curve=curve,
        profile=top.choice("profile", ["small", "fast"], "small"),
        application=usual.application,
        seed=seed,
        time_limit_s=time_limit_s,
        topology=topology,
        options=options,
        loss_percent=top.integer("loss_percent", 0, MAX_LOSS_PERCENT, 0),
        simultaneous_start=top.flag("simultaneous_start"),
        run_on_s=top.integer("run_on_s", 0, MAX_SECONDS, 0),
        faults=faults,
        firmware=usual.firmware,
        roles=read_roles(top, topology.positions, usual),
        engine=engine,
        goal=goal,
        boot_interval_s=boot_interval_s,
        clock_drift_ppm=top.number("clock_drift_ppm", 0, MAX_DRIFT_PPM, 0),
    )
    _check_turns(top, scenario)
    return scenario


def load(path: Path, engine: str = "cooja") -> Scenario:
    values = read_toml(path, VERSION)
    if "sweep" in values:
        raise UserError(f"{path} has a [sweep] table. Run it with pbctool sweep.")
    return from_values(path, values, engine)
