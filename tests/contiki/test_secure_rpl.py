"""IPv6 and RPL under link security."""

import re
import subprocess

import pytest
from pbctool.curves.ec.curves import P256
from pbctool.paths import ROOT
from pbctool.schemes.ecmqv import SimulatedAuthority
from pbctool.sim.cooja import csc
from pbctool.sim.cooja.firmware import build_firmware, contiki_tree
from support import stacks
from support.commands import tool
from support.cooja import run, simulate
from support.provisioning import provisioned

pytestmark = pytest.mark.contiki


def secures_its_frames(image):
    symbols = subprocess.check_output([tool("nm"), image], text=True)
    return "pbc_link_send" in symbols and "sicslowpan_driver" in symbols and "csma_driver" not in symbols


@pytest.mark.cooja
@pytest.mark.parametrize(("name", "least", "spare"), [("sok-exp5438-rpl", 100, 0), ("ecmqv-z1-rpl", 20, 1)])
def test_messages_cross_three_hops(tmp_path, name, least, spare):
    """The Z1 has two queue buffers, so a message that meets two other frames at a forwarder is dropped."""
    report, lines = simulate(ROOT / f"cooja-sims/{name}.toml", tmp_path)
    assert (report["links_keyed"], report["key_mismatches"]) == (3, 0)
    assert secures_its_frames(next((tmp_path / "motes").glob("mote-1.*")))
    arrived = [
        (match[1], int(match[2]))
        for line in lines
        if line.mote == 1 and (match := re.fullmatch(r'Received "(.*)" over (\d+) hop\(s\)', line.text))
    ]
    assert len(arrived) == len(set(arrived))
    for mote in (2, 3, 4):
        # The last second's messages may still be on their way.
        sent = [
            line.text.split('"')[1]
            for line in lines
            if line.mote == mote and line.text.startswith("Sending") and line.time_s < lines[-1].time_s - 1
        ]
        delivered = sum((message, mote - 1) in arrived for message in sent)
        print(f"{delivered} of {len(sent)} over {mote - 1} hop(s)")
        assert len(sent) >= least and delivered + spare >= 0.99 * len(sent)


@pytest.mark.cooja
@pytest.mark.parametrize("profile", ["small", "fast"])
def test_ecmqv_fits_the_exp5438_and_the_stack_that_the_link_demands(tmp_path, profile):
    variables = ["PBC_KEYING=ecmqv", f"PBC_PROFILE={profile}"]
    image = build_firmware(ROOT / "examples/secure-rpl-udp", "exp5438", tmp_path, variables)
    assert secures_its_frames(image)
    images = list(provisioned(image, SimulatedAuthority(P256, 1), (1, 2, 3)))
    script = stacks.gauging(csc.script("Received .*over 2", 2, 0.1, 120), image)
    assert stacks.depths(run(tmp_path, "exp5438", images, "", script=script))[0] <= stacks.demanded(image)


def test_the_border_router_builds_unchanged(tmp_path):
    options = ["-f", f"{ROOT}/Makefile.include", "-f", "Makefile"]
    router = contiki_tree() / "examples/rpl-border-router"
    before = set(router.rglob("*"))
    image = build_firmware(router, "exp5438", tmp_path, [*options, "PBC_LINK_SECURITY=1"])
    assert secures_its_frames(image) and b"slip_send" in image.read_bytes()
    assert set(router.rglob("*")) == before
