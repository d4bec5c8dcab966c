"""Keeps each run's result as it comes, so that a sweep can go on where it stopped."""

import contextlib
import fcntl
import hashlib
import json
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path

from pbctool.energy.report import Json
from pbctool.errors import UserError
from pbctool.results import files
from pbctool.sim import control, cooja
from pbctool.sim.preparation import Firmware
from pbctool.sim.simulate import file_name
from pbctool.sweep.plan import Run


def digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:12]


@contextlib.contextmanager
def claimed(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UserError(f"Another sweep is at work in {folder}. Wait for it, or use -o.") from None
        yield


def place_of(run: Run, firmware: Firmware) -> str:
    """Within the sweep's folder. Whatever could change the result also changes this."""
    # The image stands for the application, wherever that lies.
    settings = [
        getattr(run.scenario, each.name) for each in fields(run.scenario) if each.name != "application"
    ]
    release = firmware.versions["pbctool"].partition("+")[0]
    code = firmware.image, firmware.test_mote_image, control.SOURCE, release
    return f"runs/{file_name(run.name)}-{digest(settings, code)}"


def load(place: Path) -> Json | None:
    """None unless a whole result is there."""
    try:
        report = json.loads((place / files.REPORT).read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return None
    return report if isinstance(report, dict) and "summary" in report else None


def save(place: Path, report: Json, log: bytes) -> None:
    place.mkdir(parents=True, exist_ok=True)
    (place / cooja.LOG_NAME).write_bytes(log)
    files.write_run_data(report, place)
