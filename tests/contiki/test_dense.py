"""Whole firmware with more neighbours than table entries."""

import re

import pytest
from pbctool.curves.tower.curves import BN158
from pbctool.energy.platforms import PLATFORMS
from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.schemes.sok import MasterKey
from pbctool.sim.cooja import csc, simulator
from pbctool.sim.cooja.firmware import build_firmware
from support.builds import Status
from support.cooja import APPS, simulate, text_of
from support.provisioning import provisioned

pytestmark = pytest.mark.contiki

ROOM = ROOT / "cooja-sims/ecmqv-exp5438-room12.toml"


@pytest.mark.cooja
@pytest.mark.parametrize(("keying", "curve"), [("ecmqv", "secp160r1"), ("sok", "bn158")])
def test_twelve_motes_with_tables_of_four_reach_a_late_root(tmp_path, keying, curve):
    text = ROOM.read_text().replace('"ecmqv"', f'"{keying}"').replace("secp160r1", curve)
    (tmp_path / "room.toml").write_text(text.replace('"../', f'"{ROOT}/'))
    report, lines = simulate(tmp_path / "room.toml", tmp_path / "out")
    assert report["islands"] == 1 and report["connected_s"] < 45 + 60
    arrived = set(re.findall(r'Received "(.*)"', text_of(lines)))
    # The last second's messages may still be on their way.
    sending = [
        line for line in lines if line.text.startswith("Sending") and line.time_s < lines[-1].time_s - 1
    ]
    assert {line.mote for line in sending} == set(range(2, 13))
    all_routed_s = max(min(line.time_s for line in sending if line.mote == mote) for mote in range(2, 13))
    sent = [line.text.split('"')[1] for line in sending if line.time_s >= all_routed_s]
    delivered = len(arrived.intersection(sent))
    print(f"one island at {report['connected_s']} s, routes at {all_routed_s} s, {delivered} of {len(sent)}")
    assert len(sent) > 300 and delivered >= 0.99 * len(sent)


@pytest.mark.cooja
def test_sealing_and_pinning_get_keys_from_full_tables(tmp_path):
    blank = build_firmware(APPS / "requests", "exp5438", tmp_path, ["PBC_PAIRING_CURVE=bn158"])
    images = provisioned(blank, MasterKey.create(BN158, 1), range(1, 8))
    motes = {number: (image, (number, 0)) for number, image in enumerate(images, 1)}
    csc.write_csc(tmp_path / "test.csc", PLATFORMS["exp5438"], 1, motes, csc.script("^done", 1, 0.1, 90))
    lines, warnings = simulator.run(tmp_path / "test.csc")
    assert not warnings
    assert re.findall("result (.*)", text_of(lines)) == [
        *(f"self {Status.IDENTITY}", f"seal {Status.NO_KEY}", "seal 0", "request 0", "pin 0", "keyed 1")
    ]
    assert re.search(r"\[PBC\] unkeyed v=1 peer=\w{16} reason=dropped", text_of(lines))


def test_pinning_without_management_does_not_build(tmp_path):
    with pytest.raises(UserError, match="build with PBC_MANAGE_NEIGHBORS=1"):
        build_firmware(APPS / "requests", "native", tmp_path, ["PBC_MANAGE_NEIGHBORS=0"])
