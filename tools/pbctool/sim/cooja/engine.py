"""Runs a scenario in the user's Cooja, on whole Contiki-NG firmware."""

import os
from collections.abc import Collection
from pathlib import Path

from pbctool.errors import UserError
from pbctool.sim.cooja import control, csc, native, preparation, simulator, test_mote
from pbctool.sim.cooja.firmware import contiki_tree
from pbctool.sim.engine import LINGER_S, Firmware, MoteKeys, Run, Watch
from pbctool.sim.provisioning import fill_eeproms, provision
from pbctool.sim.scenario import Scenario

WITHOUT_COOJA = "Or add --engine runner, which needs neither Contiki-NG nor Cooja."


class CoojaEngine:
    name = "cooja"

    def require_tools(self) -> None:
        try:
            contiki_tree()
            simulator.launcher()
        except UserError as error:
            raise UserError(f"{error}\n{WITHOUT_COOJA}") from None

    def can_build(self) -> bool:
        return bool(os.environ.get("CONTIKI"))

    def check(self, scenario: Scenario) -> None:
        if scenario.platform.timed_as:
            native.check(scenario)
        for application in dict.fromkeys(scenario.role_of(mote).application for mote in scenario.positions):
            preparation.require_module(application, scenario.platform.name)

    def build(self, scenario: Scenario, folder: Path) -> Firmware:
        return preparation.build(scenario, folder)

    def addresses(
        self, scenario: Scenario, firmware: Firmware, motes: Collection[int], folder: Path
    ) -> dict[int, bytes]:
        return preparation.discover_addresses(scenario, firmware, motes, folder)

    def prepare(
        self, scenario: Scenario, firmware: Firmware, keys: dict[int, MoteKeys], folder: Path, captures: bool
    ) -> Path:
        """Writes each mote's image, and the simulation that names them."""
        if scenario.platform.timed_as:
            blanks = {mote: firmware.image_of(mote) for mote in keys}
            images = native.write_libraries(blanks, folder / csc.IMAGE_FOLDER)
            eeproms = fill_eeproms(scenario, images, keys)
        else:
            images, eeproms = provision(scenario, firmware, keys, folder / csc.IMAGE_FOLDER), {}
        member = keys[min(keys)].record
        images |= test_mote.write_images(scenario, firmware.test_mote_image, member, folder)
        positions = scenario.positions | scenario.stranger_positions | control.waiting_places(scenario)
        addresses = {number: each.record.identity.address for number, each in keys.items()}
        path = folder / f"{scenario.name}.csc"
        csc.write_csc(
            path,
            scenario.platform,
            scenario.seed,
            {number: (images[number], position) for number, position in positions.items()},
            control.script(firmware.completes(scenario), addresses, LINGER_S, captures),
            loss_percent=scenario.loss_percent,
            simultaneous_start=scenario.simultaneous_start,
            range_m=scenario.topology.range_m,
            eeproms=eeproms,
            clock_rates=scenario.clock_rates,
        )
        return path

    def run(
        self,
        scenario: Scenario,
        firmware: Firmware,
        keys: dict[int, MoteKeys],
        folder: Path,
        watch: Watch,
        captures: bool,
    ) -> Run:
        lines, faults = simulator.run(self.prepare(scenario, firmware, keys, folder, captures), watch)
        return Run(lines, faults, {"cooja": simulator.version()})

    def caveats(self, scenario: Scenario) -> list[str]:
        platforms = {platform.name: platform for platform in map(scenario.platform_of, scenario.positions)}
        boards = sorted({scenario.platform_of(mote).timed_as for mote in scenario.positions} - {""})
        estimated = [
            f"These native motes are timed as the {board}. Their time and energy are estimates that leave "
            "out the application's own code, and they need not fit that board: see docs/native-motes.md."
            for board in boards
        ]
        return estimated + [
            f"Cooja charges plain MSP430 cycles on {'this MCU' if len(platforms) == 1 else f'the {name}'}, "
            f"so computing takes about {platform.cooja_excess_percent}% longer "
            "here than on the cycle runner's model of it: see docs/simulation.md."
            for name, platform in platforms.items()
            if platform.cooja_excess_percent
        ]
