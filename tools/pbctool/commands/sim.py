"""pbctool sim."""

from pathlib import Path

from pbctool.commands.common import Arguments, Group, command
from pbctool.sim.single import check_scenario_file, run_scenario_file


def _simulate(arguments: Arguments) -> None:
    if arguments.check:
        check_scenario_file(arguments.scenario, arguments.json)
        return
    folder = arguments.output or Path("build/sims") / arguments.scenario.stem
    run_scenario_file(arguments.scenario, folder, arguments.pcap, arguments.json)


def add_to(commands: Group) -> None:
    sim = command(commands, "sim", _simulate, "Run a scenario in Cooja. Needs CONTIKI and COOJA.")
    sim.add_argument("scenario", type=Path, help="a TOML file")
    sim.add_argument(
        "-o", "--output", type=Path, help="the folder for the results (default: build/sims/NAME)"
    )
    sim.add_argument("--pcap", action="store_true", help="also write every frame sent to capture.pcap there")
    sim.add_argument("--json", action="store_true", help="print JSON instead of tables")
    sim.add_argument("--check", action="store_true", help="only check the file, which needs no Cooja")
