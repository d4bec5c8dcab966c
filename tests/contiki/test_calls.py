"""What the keying service exports and counts, held against the host's own arithmetic."""

import re

import pytest
from pbctool.curves.tower.curves import BN158
from pbctool.keys import session
from pbctool.schemes import sok
from pbctool.schemes.sok import MasterKey
from pbctool.sim.cooja.firmware import build_firmware
from support.cooja import APPS, run, text_of
from support.provisioning import provisioned, record_for

pytestmark = pytest.mark.cooja

NO_KEY = 38
LABELS = ("", "oscore", "a label of more than one block")


def check_exports(text, issuer, own, peer):
    secret = sok.pair_secret(issuer.curve, issuer.secret, *sorted(map(bytes, (own, peer))))
    expected = [(str(NO_KEY), "00" * 16, label) for label in LABELS]
    for nonces in re.findall(r"key v=1 peer=\w+ own_nonce=(\w+) peer_nonce=(\w+)", text):
        key = session.session_key(secret, dict(zip((own, peer), map(bytes.fromhex, nonces), strict=True)))
        expected += [("0", session.cmac(key, b"\x04" + label.encode()).hex(), label) for label in LABELS]
    exports = re.findall(r"^export (\d+) (\w+) ?(.*)$", text, re.M)
    assert exports == expected and len({key for _, key, _ in exports}) == 1 + 2 * len(LABELS)
    return exports


def check_energy_after_a_restart(text):
    """The first handshake needed a pairing, and the second none, with no more frames."""
    before, after = (
        {
            name: int(ticks)
            for name, ticks in re.findall(r"(\w+\.\w+)=(\d+)", re.findall("energy .*", part)[-1])
        }
        for part in text.split("restarted")
    )
    assert before["compute.cpu"] > 32768 and after["compute.cpu"] == 0
    for share in ("handshake.cpu", "handshake.tx", "handshake.rx"):
        assert before[share] / 5 < after[share] < before[share], share
    assert after["rest.cpu"] > 0


def test_exports_and_counts_through_two_keys(tmp_path):
    issuer = MasterKey.create(BN158, 1)
    blank = build_firmware(APPS / "calls", "z1", tmp_path, issuer.scheme.make_variables(BN158))
    lines = run(tmp_path, "z1", list(provisioned(blank, issuer, (1, 2))), "^done$", 2)
    first, second = text_of(lines, 1), text_of(lines, 2)

    one, two = (record_for(mote, issuer, blank).identity for mote in (1, 2))
    assert check_exports(first, issuer, one, two) == check_exports(second, issuer, two, one)

    # Handshakes, computations, short frames, frames of another version, and two that are no reasons.
    assert re.findall("^counts (.*)", first, re.M) == ["0 0 0 0 0 0", "1 1 0 0 0 0", "2 1 0 0 0 0"]
    assert re.findall("^counts (.*)", second, re.M) == ["0 0 0 0 0 0", "1 1 0 0 0 0", "2 1 5 3 0 0"]
    check_energy_after_a_restart(first)
