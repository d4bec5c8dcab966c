"""Describes a saved simulation as a scenario, so that it is keyed and judged as ours are."""

import functools
import secrets
from dataclasses import dataclass, field, replace
from pathlib import Path

from pbctool.energy.currents import Currents
from pbctool.energy.platforms import NATIVE, PLATFORMS, Platform
from pbctool.energy.report import Json
from pbctool.keys.image import BuildInfo, read_build_info
from pbctool.sim import mac
from pbctool.sim.cooja import native
from pbctool.sim.cooja.preparation import ADD_THE_LINE
from pbctool.sim.csc_document import Document, class_of, read_document, stem_of
from pbctool.sim.judging.activity import METERS_LINE, heard_both_ways
from pbctool.sim.lines import Line
from pbctool.sim.positions import MAX_MOTES
from pbctool.sim.saved import plugins
from pbctool.sim.saved.mote_types import Recipe, recipe_of
from pbctool.sim.scenario import Scenario
from pbctool.sim.topology import USUAL_SPACING, Topology, listed
from pbctool.text import printable

KIND = "csc"
SEEDS = 2**31
REPORTED_OPTIONS = ("PBC_LINK_SECURITY", "PBC_MAX_NEIGHBORS")


@dataclass(frozen=True)
class Settings:
    """What a scenario would say, and a .csc cannot."""

    time_limit_s: int = 600
    run_on_s: int = 120
    currents: Path | None = None


@dataclass(frozen=True)
class HeardTopology(Topology):
    heard: tuple[tuple[int, int], ...] = ()

    @functools.cached_property
    def links(self) -> list[tuple[int, int]]:
        return list(self.heard)


@dataclass(frozen=True)
class SavedScenario(Scenario):
    keyless_motes: list[int] = field(default_factory=list)

    def warnings(self, table_size: int | None = None) -> list[str]:
        """A scenario's own name keys that a .csc does not have."""
        warnings = self.curve.tier.warnings(self.curve.name) if self.curve.tier.needs_permission else []
        if self.keyless_motes:
            warnings.append(
                f"Mote(s) {listed(self.keyless_motes)} do not run the keying service. "
                "They take part in the simulation, and are left out of the report."
            )
        if self.links and len(parts := self.topology.parts()) > 1:
            cut_off = sorted(mote for part in parts[1:] for mote in part)
            warnings.append(f"No chain of links joins mote(s) {listed(cut_off)} to mote {parts[0][0]}.")
        if table_size and (degree := self.topology.largest_degree) > table_size:
            warnings.append(
                f"Motes have up to {degree} neighbours, and the neighbour table holds {table_size}, so some "
                f"links cannot be keyed. Set PBC_MAX_NEIGHBORS = {degree} in the Makefile."
            )
        return warnings


@dataclass(frozen=True)
class Saved:
    document: Document
    recipes: dict[int, Recipe]  # of the motes with contiki-pbc
    settings: Settings
    cooja_seed: int
    currents: Currents | None

    @property
    def has_range(self) -> bool:
        """Whether the positions tell which motes will hear each other."""
        return self.document.range_m is not None and not plugins.moves_motes(self.document)

    def topology(self, motes: list[int]) -> Topology:
        everyone = self.document.positions
        positions = {mote: everyone[mote] for mote in sorted(motes)}
        if len(positions) < 2:
            raise self.document.fail(
                f"{len(positions)} of its motes run the keying service. A link takes two."
            )
        if not self.has_range:
            return HeardTopology(positions, kind=KIND)
        topology = Topology(positions, self.document.range_m or 0, KIND)
        if not topology.links:
            raise self.document.fail(
                f"no two motes with contiki-pbc are within its range of {topology.range_m:g} m."
            )
        return topology

    @property
    def is_native(self) -> bool:
        return any(recipe.board == NATIVE for recipe in self.recipes.values())

    def platform(self, mote: int, clock_mhz: int | None = None, timed_as: str = "") -> Platform:
        """Only its image tells what a native mote is timed as."""
        platform = PLATFORMS[timed_as or self.recipes[mote].board]
        platform = platform.at_clock(clock_mhz) if clock_mhz in platform.cpu_milliamps_by_mhz else platform
        platform = self.currents.applied_to(platform) if self.currents else platform
        return platform.as_native() if timed_as else platform


def _seed(document: Document) -> int:
    """A file that asks for a new seed gets it here, so that the copies and the report can name it."""
    text = document.simulation.findtext("randomseed", "").strip()
    if text == "generated":
        return secrets.randbelow(SEEDS)
    if len(text) > 20 or not text.removeprefix("-").isdecimal():
        raise document.fail(f'its randomseed is "{printable(text[:40])}", which is no whole number.')
    return int(text)


def _require_edges_ends(document: Document) -> None:
    known = set(map(str, document.motes))
    for end in (*document.medium.findall("edge/source"), *document.medium.findall("edge/dest/radio")):
        if (mote := (end.text or "").strip()) not in known:
            raise document.fail(
                f'its radio medium has an edge of mote "{printable(mote[:40])}", which it lacks.'
            )


def _check_native_motes(saved: Saved) -> None:
    for mote, recipe in saved.recipes.items():
        if recipe.board != NATIVE:
            raise saved.document.fail(
                f"mote {mote} is emulated, and other motes with contiki-pbc are native. Cooja times their "
                "radios differently, so make them all the one or the other."
            )
        if native.has_own_eeprom(saved.document.motes[mote].element):
            raise saved.document.fail(
                f"mote {mote} has data in its EEPROM, where a native mote gets its keys. Clear it in Cooja."
            )


def load(path: Path, settings: Settings) -> Saved:
    """Refuses all that can be seen without building."""
    document = read_document(path)
    if len(document.motes) > MAX_MOTES:
        raise document.fail(f"it has {len(document.motes)} motes. The most is {MAX_MOTES}.")
    types = dict.fromkeys(mote.mote_type for mote in document.motes.values())
    by_type = {mote_type: recipe_of(document, mote_type) for mote_type in types}
    recipes = {n: recipe for n, mote in document.motes.items() if (recipe := by_type[mote.mote_type])}
    if not recipes:
        raise document.fail(f"none of its motes has contiki-pbc in its application. {ADD_THE_LINE}")
    plugins.require_script_files(document)
    _require_edges_ends(document)
    currents = Currents(settings.currents) if settings.currents else None
    saved = Saved(document, recipes, settings, _seed(document), currents)
    saved.topology(list(recipes))
    if saved.is_native:
        _check_native_motes(saved)
        return saved
    for mote in {recipe.board: mote for mote, recipe in recipes.items()}.values():
        saved.platform(mote)
    return saved


def build_images(saved: Saved, folder: Path) -> dict[int, bytes]:
    """Firmwares of one application with the same variables share its objects."""
    workshops: dict[object, Path] = {}
    images = {}
    for recipe in dict.fromkeys(saved.recipes.values()):
        fresh = folder / f"firmware-{len(workshops) + 1}"
        images[recipe] = recipe.image(workshops.setdefault((recipe.path.parent, recipe.variables), fresh))
    return {mote: images[recipe] for mote, recipe in saved.recipes.items()}


def _values(infos: dict[int, BuildInfo], option: str) -> list[str]:
    return sorted({info.options.get(option, "unknown") for info in infos.values()})


def as_scenario(saved: Saved, images: dict[int, bytes]) -> tuple[SavedScenario, int | None]:
    """Also returns the size of the smallest neighbour table, if the images tell."""
    by_image = {image: read_build_info(image) for image in set(images.values())}
    infos = {mote: info for mote, image in images.items() if (info := by_image[image]) and info.keying}
    topology = saved.topology(list(infos))
    first = min(infos)
    keyings = {mote: info.keying for mote, info in infos.items() if info.keying}
    scheme, curve = keyings[first]
    for mote, (own_scheme, own_curve) in keyings.items():
        if (own_scheme, own_curve) != (scheme, curve):
            raise saved.document.fail(
                f"mote {first} keys on {curve.name} and mote {mote} on {own_curve.name}, so they can share "
                "no key. Build all with the same PBC_KEYING and curve."
            )
    try:
        mac_options = mac.built_with([info.options for info in infos.values()])
    except ValueError as error:
        raise saved.document.fail(f"{error}. Build all alike.") from None
    boards = {image: info.timed_as if info else "" for image, info in by_image.items()}
    for mote, image in images.items():
        if saved.is_native and boards[image] not in PLATFORMS:
            raise saved.document.fail(
                f"mote {mote}'s firmware was not built with contiki-pbc for TARGET=cooja."
            )
    platforms = {mote: saved.platform(mote, timed_as=boards[image]) for mote, image in images.items()}
    applications = dict.fromkeys(saved.recipes[mote].path.stem for mote in infos)
    scenario = SavedScenario(
        name=printable(stem_of(saved.document.path)),
        platform=platforms[first],
        platforms=platforms,
        scheme=scheme,
        curve=curve,
        profile=" and ".join(_values(infos, "PBC_PROFILE")).replace("unknown", "unknown profile"),
        application=Path(", ".join(applications)),
        seed=saved.cooja_seed % SEEDS,
        time_limit_s=saved.settings.time_limit_s,
        run_on_s=saved.settings.run_on_s,
        topology=topology,
        options=mac_options
        | {
            name: int(values[0])
            for name in REPORTED_OPTIONS
            if len(values := _values(infos, name)) == 1 and values[0].isdecimal()
        },
        keyless_motes=sorted(saved.document.motes.keys() - infos.keys()),
    )
    return scenario, min(filter(None, (info.table_size for info in infos.values())), default=None)


def as_it_ran(saved: Saved, scenario: SavedScenario, lines: list[Line]) -> SavedScenario:
    """Adds what only the run shows: each mote's clock, and perhaps who heard whom."""
    clocks = {line.mote: round(int(m[2]) / 1e6) for line in lines if (m := METERS_LINE.fullmatch(line.text))}
    platforms = {
        mote: saved.platform(mote, clocks.get(mote), scenario.platform_of(mote).timed_as)
        for mote in scenario.positions
    }
    topology = scenario.topology
    if isinstance(topology, HeardTopology):
        topology = replace(topology, heard=tuple(heard_both_ways(lines)))
    return replace(scenario, platform=platforms[min(platforms)], platforms=platforms, topology=topology)


def _loss_percent(saved: Saved, distance: float) -> float | None:
    document = saved.document
    if not saved.has_range or not document.range_m:
        return None
    # UDGM's ratio is that at the edge of the range, and its loss grows with the distance squared.
    reach = (distance / document.range_m) ** 2 if class_of(document.medium) == "UDGM" else 1
    received = 1 - reach * (1 - document.setting("success_ratio_rx", 1))
    return round(100 * (1 - document.setting("success_ratio_tx", 1) * received), 3)


def describe_medium(saved: Saved, report: Json) -> None:
    """Puts the file's own radio medium in the place of a scenario's."""
    report["medium"] = printable(class_of(saved.document.medium)[:80])
    report["loss_percent"] = _loss_percent(saved, USUAL_SPACING * (saved.document.range_m or 0))
    report["topology"]["range_m"] = saved.document.range_m if saved.has_range else None
    for link in report.get("links", []):
        link["loss_percent"] = _loss_percent(saved, link["distance_m"])
