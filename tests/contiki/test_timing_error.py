"""How far Cooja's plain MSP430 cycles are from the runner's, as reports and the manual state it."""

import re

import pytest
from pbctool.energy.platforms import PLATFORMS
from pbctool.paths import ROOT
from pbctool.runner.build import Config
from pbctool.sim.cooja import csc
from pbctool.sim.cooja.firmware import build_firmware
from support.builds import library_for
from support.cooja import APPS, run, text_of

pytestmark = pytest.mark.cooja


def cycles_in_cooja(folder, platform, model):
    image = build_firmware(
        APPS / "timing", platform, folder, ["PBC_PROFILE=fast", f"PBC_MEMORY_MODEL={model}"]
    )
    script = csc.script(">", 1, 0.1, 30).replace("+ msg +", "+ msg + mote.getCPUCycles() +")
    start, end = re.findall(r"^[<>](\d+)$", text_of(run(folder, platform, [image], "", script=script)), re.M)
    return int(end) - int(start)


def cycles_on_runner(core, model):
    library = library_for(Config(core, "bn254", "fast", large=model == "large"))
    p, q = library.result("pbc_g1_generator", 2), library.result("pbc_g2_generator", 4)
    library.result("pbc_pairing", 12, p, q)
    return library.machine.last.cycles


@pytest.mark.parametrize(
    ("name", "model"), [("sky", "small"), ("z1", "small"), ("z1", "large"), ("exp5438", "large")]
)
def test_the_stated_error_is_the_measured_one(tmp_path, name, model):
    platform = PLATFORMS[name]
    in_cooja, on_runner = cycles_in_cooja(tmp_path, name, model), cycles_on_runner(platform.core, model)
    excess = 100 * (in_cooja / on_runner - 1)
    print(f"{name}, {model}: {in_cooja:,} cycles in Cooja and {on_runner:,} on the runner, {excess:+.1f}%")
    assert excess == pytest.approx(platform.cooja_excess_percent, abs=2)
    assert f"| `{name}` | {platform.cooja_excess_percent}% |" in (ROOT / "docs/simulation.md").read_text()
