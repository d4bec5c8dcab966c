"""IPv6 and RPL under link security."""

import re
import subprocess

import pytest
from pbctool.paths import ROOT
from pbctool.sim.cooja.firmware import build_firmware, contiki_tree
from support.commands import tool
from support.cooja import simulate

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


def test_the_example_builds_with_ecmqv_on_the_exp5438(tmp_path):
    example = ROOT / "examples/secure-rpl-udp"
    assert secures_its_frames(build_firmware(example, "exp5438", tmp_path, ["PBC_KEYING=ecmqv"]))


def test_the_border_router_builds_unchanged(tmp_path):
    options = ["-f", f"{ROOT}/Makefile.include", "-f", "Makefile"]
    router = contiki_tree() / "examples/rpl-border-router"
    before = set(router.rglob("*"))
    image = build_firmware(router, "exp5438", tmp_path, [*options, "PBC_LINK_SECURITY=1"])
    assert secures_its_frames(image) and b"slip_send" in image.read_bytes()
    assert set(router.rglob("*")) == before
