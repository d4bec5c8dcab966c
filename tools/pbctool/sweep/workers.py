"""Where runs take place: on this machine's cores, or on a Dask cluster."""

import contextlib
import functools
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from pbctool import about
from pbctool.energy.report import Json
from pbctool.errors import UserError
from pbctool.sim.engine import Firmware
from pbctool.sim.lines import LOG_NAME
from pbctool.sim.scenario import Scenario
from pbctool.sim.simulate import simulate

CONNECT_SECONDS = 10

# The report, and the log.
Outcome = tuple[Json, bytes]
Submit = Callable[[Scenario, Firmware, dict[int, bytes]], Future[Outcome]]


def run_anywhere(
    scenario: Scenario, firmware: Firmware, addresses: dict[int, bytes], stop: threading.Event | None = None
) -> Outcome:
    """Needs the engine, but no cross compiler and none of the sweep's files."""
    ours, theirs = (version.partition("+")[0] for version in (about.version(), firmware.versions["pbctool"]))
    if ours != theirs:
        raise UserError(f"A worker has pbctool {ours}. Install the sweep's, {theirs}, there.")

    def watch(_: object) -> None:
        if stop and stop.is_set():
            raise UserError("The sweep was stopped.")

    with tempfile.TemporaryDirectory(prefix="pbctool-") as name:
        report = simulate(scenario, firmware, addresses, Path(name), watch)
        return report, (Path(name) / LOG_NAME).read_bytes()


@contextlib.contextmanager
def local(jobs: int) -> Iterator[Submit]:
    """Threads will do, since Cooja and the cycle runner both compute outside Python."""
    stop, pool = threading.Event(), ThreadPoolExecutor(jobs)
    try:
        yield functools.partial(pool.submit, functools.partial(run_anywhere, stop=stop))
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


@contextlib.contextmanager
def cluster(address: str) -> Iterator[Submit]:
    try:
        from distributed import Client
    except ImportError:
        raise UserError(
            '--scheduler needs Dask. Install pbctool with its extra: pip install ".[cluster]"'
        ) from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UserError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise UserError(
                f"The scheduler at {address} has no workers. Start one with dask worker."
            ) from None
        pool = client.get_executor(pure=False)
        try:
            yield functools.partial(pool.submit, run_anywhere)
        finally:
            pool.shutdown(wait=False)
