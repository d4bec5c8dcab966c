"""Writes results. A file appears whole or not at all."""

import json
import os
from pathlib import Path

from pbctool.energy.report import Json
from pbctool.errors import UserError
from pbctool.results import csv_text

REPORT = "report.json"
RUN_FILES = (REPORT, "motes.csv", "links.csv", "report.html")
# They bound a sweep's page. Each mote adds to the size of its plots.
MOST_EXAMPLE_PLOTS, MOST_EXAMPLE_MOTES = 36, 4000


def write(path: Path, text: str) -> None:
    try:
        if path.exists() and not path.is_file():
            path.write_text(text, encoding="utf-8")
            return
        path = path.resolve()
        partial = path.with_name(f".{path.name}.{os.getpid()}")
        try:
            partial.write_text(text, encoding="utf-8")
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from None


def write_json(path: Path, values: Json) -> None:
    write(path, json.dumps(values, indent=2) + "\n")


def _write_plots(plots: dict[str, str], folder: Path) -> None:
    (folder / "plots").mkdir(exist_ok=True)
    for name, svg in plots.items():
        write(folder / f"plots/{name}.svg", svg)


def write_run_data(report: Json, folder: Path) -> None:
    write(folder / "motes.csv", csv_text.motes(report))
    write(folder / "links.csv", csv_text.links(report))
    write_json(folder / REPORT, report)


# The imports below take a second, which only the commands that draw should pay.


def write_log_page(path: Path, title: str, report: Json) -> None:
    from pbctool.results import page, run_plots

    write(path, page.render("run", title=title, report=report, plots=[run_plots.energy_by_mote(report)]))


def write_run(report: Json, folder: Path) -> None:
    from pbctool.results import page, run_plots

    write_run_data(report, folder)
    plots = [*run_plots.network_plots(report), run_plots.energy_by_mote(report)] if report["motes"] else []
    _write_plots({plot.name: plot.svg for plot in plots}, folder)
    write(folder / "report.html", page.render("run", title=report["scenario"], report=report, plots=plots))


def write_sweep(results: Json, examples: dict[str, Json], folder: Path) -> None:
    """examples has one run's report for each setting that has any."""
    from pbctool.results import page, run_plots, sweep_plots

    write_json(folder / "results.json", results)
    write(folder / "settings.csv", csv_text.table(results["settings"]))
    write(folder / "runs.csv", csv_text.table(results["runs"]))
    plots = sweep_plots.comparison_plots(results)
    _write_plots({plot.name: plot.svg for plot in plots}, folder)
    shown, room = [], MOST_EXAMPLE_MOTES
    for number, (name, report) in enumerate(examples.items(), 1):
        is_drawn = number <= MOST_EXAMPLE_PLOTS and len(report["motes"]) <= room
        room -= is_drawn * len(report["motes"])
        shown.append(
            (name, report, run_plots.network_plots(report, f"setting-{number}-") if is_drawn else [])
        )
    text = page.render("sweep", title=results["sweep"], results=results, plots=plots, examples=shown)
    write(folder / "report.html", text)
