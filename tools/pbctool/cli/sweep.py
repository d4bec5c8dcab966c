"""pbctool sweep."""

import json
import os
import sys
import textwrap
from pathlib import Path

from rich.console import Console

from pbctool.cli.common import Arguments, Group, command
from pbctool.cli.sim import add_engine_option
from pbctool.energy.figures import print_figures
from pbctool.energy.report import Json
from pbctool.errors import UserError
from pbctool.results import files
from pbctool.results.folder import claimed
from pbctool.results.wording import OPTIONAL_METRICS, estimate, metric_in, simulated
from pbctool.sim.engines import ENGINES
from pbctool.sweep import plan, workers
from pbctool.sweep.execution import execute
from pbctool.sweep.progress import SweepProgress
from pbctool.sweep.statistics import results_of

SHOWN = ("latency_s", "connected_s", "islands", "mean_energy_mj", "joules_per_key", "frames_sent")


def _print(results: Json, folder: Path) -> None:
    settings = results["settings"]
    columns = {
        "Setting": [each["name"] for each in settings],
        "Runs": [f"{each['complete']}/{each['runs']}" for each in settings],
    }
    for key in (key for key in (*SHOWN, *OPTIONAL_METRICS) if key in settings[0]["metrics"]):
        heading = textwrap.fill(metric_in(results, key).heading, 10)
        columns[heading] = [estimate(key, each["metrics"][key]) for each in settings]
    print_figures(columns, Console(), names_left=True)
    print(f"Means of the complete runs, with their 95% confidence intervals, {simulated(results)}.")
    if any(each["complete"] < each["runs"] for each in settings):
        print("Islands also count the incomplete runs.")
    print(*results["warnings"], f"report.html, the plots and the data are in {folder}.", sep="\n")


def _sweep(arguments: Arguments) -> None:
    if arguments.jobs is not None and (arguments.jobs < 1 or arguments.scheduler):
        raise UserError("--jobs must be 1 or more. With --scheduler leave it out: the workers decide.")
    engine, planned = ENGINES[arguments.engine], plan.load(arguments.sweep, arguments.engine)
    for run in {run.setting: run for run in planned.runs}.values():
        try:
            engine.check(run.scenario)
        except UserError as error:
            raise UserError(f"{error}\nThat is with {run.setting}.") from None
    for warning in dict.fromkeys(
        f"{run.setting}: {w}" for run in planned.runs for w in run.scenario.warnings()
    ):
        print(f"Warning: {warning}", file=sys.stderr)
    if arguments.check:
        links = sum(len(run.scenario.links) for run in planned.runs)
        found = {
            "axes": planned.axes,
            "seeds": planned.seeds,
            "runs": len(planned.runs),
            "links_expected": links,
        }
        said = f"{len(planned.runs)} run(s) with {len(planned.seeds)} seed(s), and {links} link(s) to key."
        print(json.dumps(found, indent=2) if arguments.json else said)
        return
    engine.require_tools()
    folder = arguments.output or Path("build/sweeps") / arguments.sweep.stem
    jobs = arguments.jobs or os.cpu_count() or 1
    pool = workers.cluster(arguments.scheduler) if arguments.scheduler else workers.local(jobs)
    with claimed(folder):
        try:
            with pool as submit, SweepProgress() as progress:
                entries = execute(planned.runs, folder.resolve(), submit, progress)
        except KeyboardInterrupt:
            print("Stopped. The finished runs are kept, and the same command goes on.", file=sys.stderr)
            raise
        results = results_of(planned, entries)
        examples: dict[str, Json] = {}
        for entry in entries:
            if entry.report:
                examples.setdefault(entry.run.setting, entry.report)
        files.write_sweep(results, examples, folder)
    if arguments.json:
        print(json.dumps(results, indent=2))
    else:
        _print(results, folder)
    if problems := results["problems"]:
        raise UserError(
            f"{len(problems)} of {len(entries)} runs failed or are incomplete; the page lists them. "
            f"The same command tries the failed ones again. The first is {problems[0]}"
        )


def add_to(commands: Group) -> None:
    purpose = "Run a scenario over many settings and seeds."
    sweep = command(commands, "sweep", _sweep, purpose)
    sweep.add_argument("sweep", type=Path, help="a scenario file with a [sweep] table")
    sweep.add_argument(
        "-o", "--output", type=Path, help="the folder for the results (default: build/sweeps/NAME)"
    )
    add_engine_option(sweep)
    sweep.add_argument("-j", "--jobs", type=int, help="runs at a time (default: one for each core)")
    sweep.add_argument("--scheduler", metavar="ADDRESS", help="run on the Dask cluster of this scheduler")
    sweep.add_argument("--json", action="store_true", help="print JSON instead of a table")
    sweep.add_argument("--check", action="store_true", help="only check the file, which needs no Cooja")
