"""Runs pbctool sweep in this process, with a recorded log in the place of the compiler and Cooja."""

import dataclasses
import json
import sys

from pbctool import about, cli
from pbctool.energy.currents import with_currents
from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.schemes.interface import Identity
from pbctool.schemes.sok import MasterKey
from pbctool.sim.cooja import preparation, simulator
from pbctool.sim.judging.outcome import judge
from pbctool.sim.lines import LOG_NAME, read_lines
from pbctool.sweep import workers

from support.samples import SAMPLES

ADDRESSES = {1: "0101010001741200", 2: "0202020002741200"}
LOG = read_lines(SAMPLES / "sky-pair-v1.log")
PAIR = 'platform = "sky"\n[topology]\nkind = "line"\nmotes = 2\n'


def with_first_currents(scenario):
    platform = with_currents(scenario.platform, ROOT / "tests/data/first-currents.toml")
    return dataclasses.replace(scenario, platform=platform)


def replayed(scenario):
    """The recorded run, which each seed and each percent of loss stretch a little."""
    master = MasterKey.create(scenario.curve, 1)
    identities = {n: Identity(master.domain, bytes.fromhex(address), 0) for n, address in ADDRESSES.items()}
    stretch = 1 + scenario.seed / 10 + scenario.loss_percent / 100
    lines = [dataclasses.replace(line, time_s=line.time_s * stretch) for line in LOG]
    return judge(scenario, master, identities, [] if scenario.time_limit_s == 1 else lines, [])


class Bench:
    def __init__(self, folder, monkeypatch, capsys):
        self.folder, self.monkeypatch, self.capsys = folder, monkeypatch, capsys
        self.image, self.ran, self.before_run = b"firmware", [], lambda scenario: None
        monkeypatch.setattr("pbctool.sim.cooja.engine.contiki_tree", lambda: None)
        monkeypatch.setattr(preparation, "includes_module", lambda *_: True)
        monkeypatch.setattr("signal.signal", lambda *_: None)
        monkeypatch.setattr(simulator, "launcher", list)
        monkeypatch.setattr(preparation, "build", self._build)
        monkeypatch.setattr(preparation, "discover_addresses", lambda *_: {})
        monkeypatch.setattr(workers, "simulate", self._simulate)

    def _build(self, scenario, folder):
        if scenario.profile == "fast":
            raise UserError("The firmware does not fit.")
        return preparation.Firmware(self.image, b"", 8, {"pbctool": about.version()})

    def _simulate(self, scenario, firmware, addresses, folder, watch):
        self.before_run(scenario)
        self.ran.append((scenario.loss_percent, scenario.seed))
        (folder / LOG_NAME).touch()
        return replayed(scenario)

    def sweep(self, text, *options, name="a.toml"):
        """The exit status, and what was printed."""
        (self.folder / name).write_text(text)
        self.ran.clear()
        words = ["pbctool", "sweep", self.folder / name, "-o", self.folder / "out", *options]
        self.monkeypatch.setattr(sys, "argv", list(map(str, words)))
        return cli.main(), "".join(self.capsys.readouterr())

    def text(self, name):
        return (self.folder / "out" / name).read_text()

    @property
    def results(self):
        return json.loads(self.text("results.json"))
