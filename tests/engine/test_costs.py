"""What the embedded engine takes the system around pbc-lib to be, against that system."""

import re
import subprocess

import pytest
from pbctool.energy.platforms import PLATFORMS
from pbctool.paths import ROOT
from pbctool.runner.machine import Machine
from pbctool.sim import scenario
from pbctool.sim.cooja import preparation
from pbctool.sim.embedded import costs, csma, medium, service_log
from pbctool.sim.embedded.firmware import chip_for, system_flash
from support.builds import Status
from support.commands import tool
from support.engine import ENGINE, compare, write_scenario


def defined(name, path):
    return int(re.search(rf"#define {name} (\d+)", (ROOT / path).read_text())[1])


def test_the_limits_are_the_services():
    assert (
        defined("HANDSHAKE_TRANSMISSIONS", "os-extensions/transport/csma/pbc-csma.c")
        == csma.MAX_TRANSMISSIONS
    )
    inbox = "pbc-lib/keying/radio/pbc-inbox.h"
    assert defined("PBC_FIFO_SIZE", inbox) + defined("PBC_INBOX_SIZE", inbox) == medium.INBOX_SIZE
    buffers = defined("QUEUEBUF_CONF_NUM", "examples/sok-handshake/project-conf.h")
    assert buffers == costs.BOARDS["z1"].queue_buffers
    assert service_log.STALE == Status.STALE
    assert costs.BOARDS.keys() == PLATFORMS.keys()


def test_the_timing_error_comes_out_of_computing_alone():
    """Of 11 s and 5.5 s of computing in Cooja, a Z1 needs 10 s and 5 s."""
    motes = [
        {"phases": {"compute": {"seconds": {"cpu": s}, "energy_mj": {"cpu": 12 * s}}}} for s in (11, 5.5)
    ]
    cooja = {"platform": "z1", "latency_s": 21, "summary": {"mean_energy_mj": 1069}, "motes": motes}
    cooja["currents"] = {"volts": 3, "milliamps": {"rx": 20}}
    runs = [{"latency_s": s, "summary": {"mean_energy_mj": 900}} for s in (21, 23)]
    assert compare([cooja], runs) == {
        "latency_s": pytest.approx((20, 22, 0.1)),
        "mean_energy_mj": pytest.approx((1069 - 60 - 9, 900, -0.1)),
    }


@pytest.mark.contiki
@pytest.mark.parametrize(
    "text",
    [
        'platform = "sky"\ncurve = "bn158"',
        'platform = "z1"\nkeying = "ecmqv"\ncurve = "secp160r1"\nlink_security = true',
    ],
)
def test_the_room_for_the_system_is_a_little_less_than_it_takes(tmp_path, text):
    """So the engine refuses no firmware that fits."""
    network = scenario.load(write_scenario(tmp_path, text + '\ntopology = { kind = "line", motes = 2 }'))
    (tmp_path / "whole").write_bytes(preparation.build(network, tmp_path).image)
    sizes = subprocess.check_output([tool("size"), tmp_path / "whole"], text=True)
    code, data, zeros = map(int, sizes.splitlines()[1].split()[:3])
    ours = Machine(chip_for(network), ENGINE.build(network, tmp_path).image)
    smallest_stack = 640
    assert 0 <= code + data - ours.rom - system_flash(network) < 2000
    assert (
        0
        <= data + zeros + smallest_stack - ours.static_ram - costs.BOARDS[network.platform.name].system_ram
        < 500
    )
