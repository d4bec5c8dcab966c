"""Builds for Contiki-NG's Cortex-M targets, which need some of its submodules."""

import os
from pathlib import Path

import pytest
from pbctool.make import make
from pbctool.sim.cooja.firmware import contiki_tree

NRF52840 = "BOARD=nrf52840/dk"


def build_for_cortex_m(application, target, folder, *options):
    if target == "nrf" and not (contiki_tree() / "arch/cpu/nrf/lib/nrfx/mdk").exists():
        pytest.skip("Contiki-NG lacks its nrfx submodule")
    variables = [f"CONTIKI={contiki_tree()}", f"BUILD_DIR={folder}", f"TARGET={target}", *options]
    with pytest.MonkeyPatch.context() as patch:
        if not (contiki_tree() / "arch/cpu/arm/CMSIS/CMSIS").exists():
            if not os.environ.get("CMSIS"):
                pytest.skip("Contiki-NG lacks its CMSIS submodule, and CMSIS does not name a copy")
            patch.setenv("CPATH", str(Path(os.environ["CMSIS"]) / "CMSIS/Core/Include"))
            variables.append("CMSIS_PATH=elsewhere")
        make(application, [*variables, f"{application.name}.{target}"])
    return next(folder.rglob(f"{application.name}.{target}"))
