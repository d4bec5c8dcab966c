"""pbctool sim."""

import argparse
from dataclasses import fields
from pathlib import Path
from typing import Any

from pbctool.cli.common import Arguments, Group, command
from pbctool.errors import UserError
from pbctool.sim import scenario, single
from pbctool.sim.csc_document import is_saved_simulation, stem_of
from pbctool.sim.engines import ENGINES
from pbctool.sim.saved import network, plugins, run


def _seconds(text: str) -> int:
    if not text.isdecimal() or len(text) > 9 or int(text) > scenario.MAX_SECONDS:
        raise argparse.ArgumentTypeError(f"give a whole number of seconds up to {scenario.MAX_SECONDS}")
    return int(text)


def _settings_given(arguments: Arguments) -> dict[str, Any]:
    values = {each.name: getattr(arguments, each.name) for each in fields(network.Settings)}
    return {name: value for name, value in values.items() if value is not None}


def _simulate_saved(arguments: Arguments, folder: Path) -> None:
    if arguments.engine != "cooja":
        raise UserError(
            "A .csc names whole firmware, which only Cooja runs. To use its positions on this engine, write "
            'a scenario whose topology has kind = "file" and names it.'
        )
    given = _settings_given(arguments)
    if given.get("time_limit_s") == 0:
        raise UserError("--time-limit must be 1 or more.")
    saved = network.load(arguments.scenario, network.Settings(**given))
    if given.keys() - {"currents"} and plugins.own_scripts(saved.document):
        raise saved.document.fail("its own script ends the run, so leave --time-limit and --run-on out.")
    if arguments.check:
        run.check(saved, arguments.json)
    elif arguments.prepare:
        run.prepare(saved, folder, arguments.json)
    else:
        run.run(saved, folder, arguments.pcap, arguments.json)


def _simulate(arguments: Arguments) -> None:
    if arguments.prepare and arguments.engine != "cooja":
        raise UserError("--prepare writes a simulation for Cooja. Leave --engine out.")
    folder = arguments.output or Path("build/sims") / stem_of(arguments.scenario)
    if is_saved_simulation(arguments.scenario):
        _simulate_saved(arguments, folder)
        return
    if given := _settings_given(arguments):
        raise UserError(f"A scenario has its own key for that option: set {min(given)} in the file.")
    loaded = scenario.load(arguments.scenario, arguments.engine)
    if arguments.check:
        single.check_scenario(loaded, arguments.json)
    elif arguments.prepare:
        single.prepare_scenario(loaded, folder, arguments.pcap, arguments.json)
    else:
        single.run_scenario(loaded, folder, arguments.pcap, arguments.json)


def add_engine_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--engine",
        choices=ENGINES,
        default="cooja",
        help="cooja (the default) needs CONTIKI and COOJA; runner needs neither, and runs only the keying",
    )


def add_to(commands: Group) -> None:
    sim = command(commands, "sim", _simulate, "Key a simulated network, and report its time and energy.")
    sim.add_argument("scenario", type=Path, help="a scenario in TOML, or a .csc that Cooja saved")
    sim.add_argument(
        "-o", "--output", type=Path, help="the folder for the results (default: build/sims/NAME)"
    )
    add_engine_option(sim)
    sim.add_argument("--pcap", action="store_true", help="also write every frame sent to capture.pcap there")
    sim.add_argument("--json", action="store_true", help="print JSON instead of tables")
    only = sim.add_mutually_exclusive_group()
    only.add_argument("--check", action="store_true", help="only look for what would stop the run")
    only.add_argument("--prepare", action="store_true", help="only provision the motes, for Cooja's GUI")
    saved, usual = sim.add_argument_group("for a .csc"), network.Settings()
    saved.add_argument(
        "--time-limit",
        dest="time_limit_s",
        type=_seconds,
        metavar="S",
        help=f"simulated seconds before unkeyed links are given up (default: {usual.time_limit_s})",
    )
    saved.add_argument(
        "--run-on",
        dest="run_on_s",
        type=_seconds,
        metavar="S",
        help=f"seconds for which the run goes on once all is keyed (default: {usual.run_on_s})",
    )
    saved.add_argument("--currents", type=Path, metavar="FILE", help="your own currents and battery, in TOML")
