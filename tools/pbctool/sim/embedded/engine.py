"""The embedded engine, as pbctool.sim.engine.Engine describes it."""

import subprocess
from collections.abc import Collection
from pathlib import Path

from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.runner import build
from pbctool.sim import mac
from pbctool.sim.embedded.firmware import MODELLED_OPTIONS, build_image
from pbctool.sim.embedded.simulation import Simulation
from pbctool.sim.engine import Firmware, MoteKeys, Run, Watch, versions_of
from pbctool.sim.scenario import DEFAULT_MAX_NEIGHBORS, EXAMPLES, Scenario

MODELLED_FAULTS = ("reboot", "late_join", "foreign")
LOCALLY_ADMINISTERED = b"\x02"
CAVEAT = (
    "The runner engine counts pbc-lib's own cycles, but has no Contiki-NG and no application: "
    "the radio, CSMA, boot and logging are models (docs/runner-engine.md)."
)


def _refuse(scenario: Scenario, key: str) -> UserError:
    return UserError(
        f"{scenario.name}: {key} needs Contiki-NG, which the runner engine leaves out. "
        "Remove it, or use --engine cooja."
    )


class RunnerEngine:
    name = "runner"

    def require_tools(self) -> None:
        build.runner_library()

    def can_build(self) -> bool:
        return subprocess.run([ROOT / "tools/setup/find-toolchain.sh"], capture_output=True).returncode == 0

    def check(self, scenario: Scenario) -> None:
        if board := scenario.platform.timed_as:
            raise UserError(
                f'{scenario.name}: platform = "cooja" means Cooja\'s native motes, which the runner engine '
                f'lacks. Use --engine cooja, or platform = "{board}" without timed_as.'
            )
        if scenario.uses_tsch:
            raise UserError(
                f'{scenario.name}: mac = "tsch" needs Contiki-NG\'s TSCH, and the runner engine models only '
                "CSMA. Use --engine cooja."
            )
        if scenario.clock_drift_ppm:
            raise UserError(
                f"{scenario.name}: clock_drift_ppm needs Cooja's emulated motes, since the runner engine has "
                "one clock for all. Remove it, or use --engine cooja."
            )
        examples = [example.resolve() for example in EXAMPLES.values()]
        keys = {
            "application": scenario.application.resolve() not in examples,
            "firmware": scenario.firmware,
            "roles": scenario.roles or scenario.platforms,
            **{option: option not in (*MODELLED_OPTIONS, mac.VARIABLE) for option in scenario.options},
            **{f'faults.kind = "{each.kind}"': each.kind not in MODELLED_FAULTS for each in scenario.faults},
        }
        for key, needs_the_os in keys.items():
            if needs_the_os:
                raise _refuse(scenario, key)

    def build(self, scenario: Scenario, folder: Path) -> Firmware:
        image = build_image(scenario)
        table_size = int(scenario.options.get("PBC_MAX_NEIGHBORS", DEFAULT_MAX_NEIGHBORS))
        return Firmware(image, b"", table_size, versions_of([image]))

    def addresses(
        self, scenario: Scenario, firmware: Firmware, motes: Collection[int], folder: Path
    ) -> dict[int, bytes]:
        return {number: LOCALLY_ADMINISTERED + number.to_bytes(7) for number in motes}

    def run(
        self,
        scenario: Scenario,
        firmware: Firmware,
        keys: dict[int, MoteKeys],
        folder: Path,
        watch: Watch,
        captures: bool,
    ) -> Run:
        return Simulation(scenario, firmware.image, keys, captures).run(watch)

    def caveats(self, scenario: Scenario) -> list[str]:
        return [CAVEAT]
