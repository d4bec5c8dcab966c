"""The calls that list, rekey and revoke, on three motes with link security."""

import pytest
from pbctool.curves.tower.curves import BN158
from pbctool.keys.image import Image
from pbctool.schemes.sok import MasterKey
from pbctool.sim.cooja import csc
from pbctool.sim.cooja.firmware import build_firmware
from pbctool.sim.judging.counters import counters_by_mote
from support.cooja import APPS, run, text_of

pytestmark = pytest.mark.cooja

NO_KEY, REVOKED = 38, 46

# Mote 2 is reset as it lists its neighbours for the fifth time after revoking.
REBOOT = """
  if (/^revoke /.test(msg)) lists = 0;
  if (id == 2 && /^list/.test(msg) && ++lists == 5) mote.getCPU().reset();
  var match"""


def said(lines, mote, start):
    return [line.text for line in lines if line.mote == mote and line.text.startswith(start)]


def test_list_rekey_and_a_revocation_that_outlasts_a_reboot(tmp_path):
    issuer = MasterKey.create(BN158, 1)
    options = [*issuer.scheme.make_variables(issuer.curve), "PBC_LINK_SECURITY=1", "PBC_ENERGY_PERIOD=5"]
    blank = Image(build_firmware(APPS / "neighbours", "z1", tmp_path, [*options, "PBC_MAX_NEIGHBORS=4"]))
    images = [tmp_path / f"mote-{n}.z1" for n in (1, 2, 3)]
    for n, path in enumerate(images, 1):
        record = issuer.issue(bytes([n]).ljust(8, b"\0"), 7 if n == 1 else 0)
        path.write_bytes(blank.provisioned(record, bytes([n] * 32)))
    script = "var lists = 9;" + csc.script("^revoke ", 1, 25, 90).replace("\n  var match", REBOOT)
    lines = run(tmp_path, "z1", images, "", script=script)

    revoked = next(n for n, line in enumerate(lines) if line.text.startswith("revoke "))
    _, rebooted = (n for n, line in enumerate(lines) if line.mote == 2 and "[PBC] ready" in line.text)
    before, between, after = lines[:revoked], lines[revoked:rebooted], lines[rebooted:]
    assert said(lines[:rebooted], 2, ("unicast", "rekey", "revoke")) == [
        *("unicast unkeyed MAC_TX_ERR", f"rekey unkeyed {NO_KEY}", "rekey keyed 0"),
        *("unicast keyed MAC_TX_OK", "revoke 0", "unicast revoked MAC_TX_ERR"),
    ]
    assert set(said(before, 2, "list")[-1].split()) == {"list", "1/7", "3/0"}

    fingerprints = [
        [text.split("fingerprint=")[1][:16] for text in said(lines, own, f"[PBC] key v=1 peer=0{peer}")]
        for own, peer in ((1, 2), (2, 1))
    ]
    assert fingerprints[0] == fingerprints[1] and len(set(fingerprints[0])) == 3, "boot, rekeying, reboot"

    # The broadcast key is replaced: mote 1 gets the new one, and mote 3 does not.
    assert said(before, 3, "heard 2") and said(before, 2, "heard 3")
    assert len(said(between, 1, "heard 2")) >= 3 and said(after, 1, "heard 2")
    assert not said(between + after, 3, "heard 2") and not said(between + after, 2, "heard 3")
    assert set(said(between, 2, "list")) == {"list 1/7"} and said(after, 2, "list")[-1] == "list 1/7"
    assert f"refused v=1 status={REVOKED} peer=03" in text_of(after, 2)
    assert not said(after, 2, ("revoke", "[PBC] key v=1 peer=03"))

    # Without the flash cache, only the rebooted mote computes its pairing again.
    counters = counters_by_mote(lines)
    assert [counters[mote]["computations"] for mote in (1, 2)] == [1, 3]
