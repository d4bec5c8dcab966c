"""pbctool sim."""

from pathlib import Path

from pbctool.commands.common import Arguments, Group, command
from pbctool.sim.simulate import run_scenario_file


def _simulate(arguments: Arguments) -> None:
    folder = arguments.output or Path("build/sims") / arguments.scenario.stem
    run_scenario_file(arguments.scenario, folder, arguments.pcap)


def add_to(commands: Group) -> None:
    sim = command(commands, "sim", _simulate, "Run a scenario in Cooja. Needs CONTIKI and COOJA.")
    sim.add_argument("scenario", type=Path, help="a TOML file")
    sim.add_argument(
        "-o", "--output", type=Path, help="the folder for the results (default: build/sims/NAME)"
    )
    sim.add_argument("--pcap", action="store_true", help="also write every frame sent to capture.pcap there")
