"""Cortex-M firmware, run in Renode."""

import re

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESCCM
from pbctool.keys import session
from pbctool.keys.image import Image
from pbctool.paths import ROOT
from pbctool.schemes.registry import SCHEMES
from pbctool.sim.keyed_links import KEY_LINE
from support import renode
from support.cooja import APPS
from support.cortex_m import NRF52840, build_for_cortex_m

pytestmark = [pytest.mark.contiki, pytest.mark.arm, renode.needs_renode]

SOK = SCHEMES["sok"]
MASTER = SOK.simulated_issuer(SOK.curves["bn158"], 1)
OPTIONS = "PBC_PAIRING_CURVE=bn158", "PBC_LINK_SECURITY=1"
HANDSHAKE = ROOT / "examples/sok-handshake"


def provisioned(blank, address):
    record, path = MASTER.issue(bytes.fromhex(address)), blank.with_name(f"{address}.elf")
    path.write_bytes(Image(blank).provisioned(record, address.encode() * 2))
    return record.identity, path


# The second acknowledges in software, as the nRF52840 must.
@pytest.mark.parametrize("defines", ["", "CSMA_CONF_SEND_SOFT_ACK=1"], ids=["radio", "software"])
def test_two_cc2538s_key_and_exchange_protected_messages(tmp_path, defines):
    blank = build_for_cortex_m(HANDSHAKE, "cc2538dk", tmp_path, *OPTIONS, f"DEFINES={defines}")
    identities, images = zip(
        *(provisioned(blank, renode.cc2538_address(mote)) for mote in (1, 2)), strict=True
    )
    one, other = renode.run(tmp_path, renode.cc2538(tmp_path), images, 4)
    _, own_nonce, peer_nonce, fingerprint = KEY_LINE.search(one).groups()
    nonces = dict(zip(identities, map(bytes.fromhex, (own_nonce, peer_nonce)), strict=True))
    right = session.fingerprint(session.session_key(MASTER.secret_finder([])(nonces), nonces))
    assert fingerprint == KEY_LINE.search(other)[4] == right.hex()
    assert 'from mote 2"' in one and 'from mote 1"' in other
    # A frame that was not acknowledged would have been sent again, and refused as a replay.
    assert "status=40" not in one + other


def test_renode_leaves_a_disabled_interrupt_pending_after_a_right_ccm(tmp_path):
    """That trips an assertion in Contiki-NG's driver, with no contiki-pbc in the firmware."""
    image = build_for_cortex_m(APPS / "hardware-ccm", "cc2538dk", tmp_path)
    (text,) = renode.run(tmp_path, renode.cc2538(tmp_path), [image], 0.5)
    sealed = AESCCM(b"a key of 16 byte", 8).encrypt(b"nonce of 13 b", b"message", b"header")
    assert f"sealed {sealed.hex()} enabled 1 pending 2" in text


def test_an_nrf52840_replaces_its_seed_at_each_boot(tmp_path):
    """Renode's radio for it does not speak 802.15.4, so it keys with nobody."""
    blank = build_for_cortex_m(HANDSHAKE, "nrf", tmp_path, NRF52840, *OPTIONS)
    _, image = provisioned(blank, renode.NRF52840_ADDRESS)
    read = "self.Machine.SystemBus.ReadBytes(0xC0000, 8192)"
    steps = f"""machine Reset
        sysbus.cpu VectorTableOffset 0
        emulation RunFor "0.3"
        python "import System; System.IO.File.WriteAllBytes('{tmp_path}/pages', {read})"
        """
    (text,) = renode.run(tmp_path, renode.nrf52840(tmp_path), [image], 0.3, then=steps)
    assert re.findall(r"\[PBC\] (\w+) v=1 status=(\d+)", text) == [("ready", "0")] * 2
    pages = (tmp_path / "pages").read_bytes()
    assert pages[:10] == b"PBCS\1\0\0\0\0\2" and set(pages[50:]) == {0xFF}
