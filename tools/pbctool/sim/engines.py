"""The simulators, by the names that --engine takes."""

from pbctool.sim.cooja.engine import CoojaEngine
from pbctool.sim.embedded.engine import RunnerEngine
from pbctool.sim.engine import Engine

ENGINES: dict[str, Engine] = {engine.name: engine for engine in (CoojaEngine(), RunnerEngine())}
