"""Keeps each run's result as it comes, so that a sweep can go on where it stopped."""

import hashlib
import json
from dataclasses import fields
from pathlib import Path

from pbctool.energy.report import Json
from pbctool.results import files
from pbctool.results.folder import file_name
from pbctool.sim.cooja import control
from pbctool.sim.engine import Firmware
from pbctool.sim.lines import LOG_NAME
from pbctool.sweep.plan import Run


def digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:12]


def place_of(run: Run, firmware: Firmware) -> str:
    """Within the sweep's folder. Whatever could change the result also changes this."""
    # The images stand for the applications, wherever those lie.
    names = (each.name for each in fields(run.scenario) if each.name not in ("application", "roles"))
    settings = [getattr(run.scenario, name) for name in names]
    release = firmware.versions["pbctool"].partition("+")[0]
    code = firmware.image, firmware.role_images, firmware.test_mote_image, control.SOURCE, release
    return f"runs/{file_name(run.name)}-{digest(settings, code)}"


def load(place: Path) -> Json | None:
    """None unless a whole result is there."""
    try:
        report = json.loads((place / files.REPORT).read_bytes())
    except (OSError, ValueError):
        return None
    return report if isinstance(report, dict) and "summary" in report else None


def save(place: Path, report: Json, log: bytes) -> None:
    place.mkdir(parents=True, exist_ok=True)
    (place / LOG_NAME).write_bytes(log)
    files.write_run_data(report, place)
