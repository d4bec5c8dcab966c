"""The demo: a network in Cooja if there is one, and otherwise on the cycle runner."""

import os
import sys
from pathlib import Path

from pbctool.cli.stopping import run_for_user
from pbctool.paths import IS_INSTALLED, ROOT
from pbctool.sim import scenario
from pbctool.sim.single import run_scenario

SCENARIOS = ROOT / "cooja-sims"


def demo() -> None:
    if os.environ.get("CONTIKI") and os.environ.get("COOJA"):
        run_scenario(scenario.load(SCENARIOS / "sok-z1-grid4.toml"), Path("build/sims/sok-z1-grid4"))
        return
    run_scenario(scenario.load(SCENARIOS / "sok-z1-grid9.toml", "runner"), Path("build/sims/demo"))
    variables = "CONTIKI=<Contiki-NG's tree> COOJA=<Cooja's jar>"
    command = f"{variables} pbctool demo" if IS_INSTALLED else f"make demo {variables}"
    print(f"For whole firmware in Cooja: {command}")


if __name__ == "__main__":
    sys.exit(run_for_user(demo))
