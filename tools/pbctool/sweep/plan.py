"""Sweep files: a scenario, and the values to cross. docs/sweeps.md describes them."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pbctool.errors import UserError
from pbctool.settings import Table, Values, read_toml
from pbctool.sim import scenario, topology
from pbctool.sim.scenario import Scenario
from pbctool.text import printable

MAX_RUNS = 2000
DEFAULT_SEEDS = 3
LONGEST_LABEL = 60
ADJUSTS = "topology."
SWEPT_KEYS = tuple(key for key in scenario.KEYS if key not in ("version", "seed"))
BARE_LABELS = (
    "platform",
    "curve",
    "profile",
    "kind",
    "application",
    "firmware",
    "file",
    "currents",
    "schedule",
)

# What each of its labels changes in the scenario.
Axis = dict[str, Values]


@dataclass(frozen=True)
class Run:
    labels: dict[str, str]  # by axis
    scenario: Scenario

    @property
    def setting(self) -> str:
        return ", ".join(self.labels.values()) or self.scenario.name

    @property
    def name(self) -> str:
        return f"{self.setting}, seed {self.scenario.seed}"


@dataclass(frozen=True)
class Plan:
    name: str
    axes: dict[str, list[str]]
    seeds: list[int]
    runs: list[Run]


def _as_change(values: Values) -> Values:
    """A topology with a kind stands alone. One without adjusts the scenario's, key by key."""
    table = values.get("topology")
    if not isinstance(table, dict) or "kind" in table:
        return values
    others = {key: value for key, value in values.items() if key != "topology"}
    return others | {ADJUSTS + key: value for key, value in table.items()}


def _changed(base: Values, changes: list[Values]) -> Values:
    values = {key: value for each in (base, *changes) for key, value in each.items()}
    adjusted = [key for each in changes for key in each if key.startswith(ADJUSTS)]
    adjustments = {key.removeprefix(ADJUSTS): values.pop(key) for key in adjusted}
    table = values.get("topology", {})
    return values | {"topology": table | adjustments} if isinstance(table, dict) and adjusted else values


def _label(key: str, value: object) -> str:
    if isinstance(value, dict):
        return " ".join(_label(name, each) for name, each in value.items())
    if key in BARE_LABELS:
        return printable(str(value))
    if key in ("keying", "mac"):
        return printable(str(value)).upper()
    return printable(f"{key}={str(value).lower()}")


def _choices(path: Path, name: str, values: list[object]) -> Iterator[tuple[str, Values]]:
    key = name.removeprefix(ADJUSTS)
    for number, value in enumerate(values, 1):
        if name in SWEPT_KEYS or key != name:
            yield _label(key, value), _as_change({name: value})
        else:
            assert isinstance(value, dict)
            table = Table(path, value, ("label", *SWEPT_KEYS), f"sweep.{name}[{number}].")
            changes = {key: each for key, each in value.items() if key != "label"}
            yield table.text("label", LONGEST_LABEL), _as_change(changes)


def _read_axes(path: Path, values: Values) -> dict[str, Axis]:
    lists: Values = {}
    for name, value in values.items():
        is_dotted = name == "topology" and isinstance(value, dict)
        lists |= {f"topology.{key}": each for key, each in value.items()} if is_dotted else {name: value}
    groups = [
        name
        for name, value in lists.items()
        if name.isprintable() and isinstance(value, list) and all(isinstance(each, dict) for each in value)
    ]
    known = ("seeds", *SWEPT_KEYS, *(f"topology.{key}" for key in topology.KEYS))
    table = Table(path, lists, (*known, *(name for name in groups if "." not in name)), "sweep.")
    axes = {}
    for name, choices in lists.items():
        if name == "seeds":
            continue
        if not isinstance(choices, list) or not choices:
            raise table.fail(name, "a list of values, in [ ]")
        axes[name] = dict(_choices(path, name, choices))
        if len(axes[name]) < len(choices):
            raise table.fail(name, "a list without repeats")
    return axes


def _read_seeds(path: Path, values: Values) -> list[int]:
    seeds = values.get("seeds", DEFAULT_SEEDS)
    if type(seeds) is int and 1 <= seeds <= MAX_RUNS:
        return list(range(1, seeds + 1))
    is_list = isinstance(seeds, list) and all(type(seed) is int for seed in seeds)
    if is_list and 0 < len(seeds) == len(set(seeds)):
        return list(seeds)
    table = Table(path, {"seeds": seeds}, ["seeds"], "sweep.")
    raise table.fail("seeds", f"how many, from 1 to {MAX_RUNS}, or a list of different whole numbers")


def _refuse_overlaps(path: Path, axes: dict[str, Axis]) -> None:
    """The later axis would win, under the earlier one's label."""

    def keys_of(axis: Axis) -> set[str]:
        keys = {key for changes in axis.values() for key in changes} - {"topology"}
        tables = [each["topology"] for each in axis.values() if isinstance(each.get("topology"), dict)]
        return keys | {f"topology.{key}" for table in tables for key in table}

    for (first, earlier), (second, later) in itertools.combinations(axes.items(), 2):
        if shared := keys_of(earlier) & keys_of(later):
            key = printable(min(shared))
            raise UserError(f"{path}: sweep.{first} and sweep.{second} both set {key}. Leave it to one.")


def load(path: Path, engine: str = "cooja") -> Plan:
    base = read_toml(path, scenario.VERSION)
    swept = base.pop("sweep", {})
    if not isinstance(swept, dict):
        raise UserError(f"{path}: sweep must be one table, headed [sweep].")
    if "seed" in base:
        raise UserError(f"{path}: a sweep sets the seed. Remove seed, and give sweep.seeds.")
    seeds, axes = _read_seeds(path, swept), _read_axes(path, swept)
    if (count := len(seeds) * math.prod(map(len, axes.values()))) > MAX_RUNS:
        raise UserError(f"{path} asks for {count:,} runs. The most is {MAX_RUNS:,}, so split the sweep.")
    _refuse_overlaps(path, axes)
    runs = []
    for choice in itertools.product(*axes.values()):
        labels = dict(zip(axes, choice, strict=True))
        values = _changed(base, [axes[axis][label] for axis, label in labels.items()])
        for seed in seeds:
            try:
                runs.append(Run(labels, scenario.from_values(path, values | {"seed": seed}, engine)))
            except UserError as error:
                raise UserError(f"{error}\nThat is with {', '.join([*choice, f'seed {seed}'])}.") from None
    return Plan(printable(path.stem), {name: list(axis) for name, axis in axes.items()}, seeds, runs)
