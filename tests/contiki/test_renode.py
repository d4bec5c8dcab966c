"""Cortex-M firmware, run in Renode."""

import json
import re

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESCCM
from pbctool.keys import session
from pbctool.keys.image import Image
from pbctool.paths import ROOT
from pbctool.schemes.registry import SCHEMES
from pbctool.sim.keyed_links import KEY_LINE
from support import renode
from support.commands import pbctool
from support.cooja import APPS
from support.cortex_m import NRF52840, build_for_cortex_m

pytestmark = [pytest.mark.contiki, pytest.mark.arm, renode.needs_renode]

LINK_SECURITY = "PBC_LINK_SECURITY=1"
CURVES = {"sok": "bn158", "ecmqv": "p256"}
ISSUERS = {name: SCHEMES[name].simulated_issuer(SCHEMES[name].curves[CURVES[name]], 1) for name in CURVES}
OPTIONS = {"sok": ["PBC_PAIRING_CURVE=bn158", LINK_SECURITY], "ecmqv": ["PBC_KEYING=ecmqv", LINK_SECURITY]}
HANDSHAKE = ROOT / "examples/sok-handshake"
ENERGY_PERIOD = 4


def provisioned(blank, address, scheme="sok"):
    record, path = ISSUERS[scheme].issue(bytes.fromhex(address)), blank.with_name(f"{address}.elf")
    path.write_bytes(Image(blank).provisioned(record, address.encode() * 2))
    return record.identity, path


def key_a_pair(folder, board, target, scheme, options, then=""):
    """Checks that they agree on a key and greet each other. Returns the second mote's log."""
    options = [*OPTIONS[scheme], f"PBC_ENERGY_PERIOD={ENERGY_PERIOD}", *options]
    blank = build_for_cortex_m(HANDSHAKE, target, folder, *options)
    identities, images = zip(
        *(provisioned(blank, board.address(mote), scheme) for mote in (1, 2)), strict=True
    )
    one, other = renode.run(folder, board, images, ENERGY_PERIOD + 0.5, then)
    _, own_nonce, peer_nonce, fingerprint = KEY_LINE.search(one).groups()
    assert fingerprint == KEY_LINE.search(other)[4]
    if scheme == "sok":
        nonces = dict(zip(identities, map(bytes.fromhex, (own_nonce, peer_nonce)), strict=True))
        secret = ISSUERS[scheme].secret_finder([])(nonces)
        assert fingerprint == session.fingerprint(session.session_key(secret, nonces)).hex()
    assert 'from mote 2"' in one and 'from mote 1"' in other
    # A frame that was not acknowledged would have been sent again, and refused as a replay.
    assert "status=40" not in one + other
    return other


def reported_seconds(log, platform):
    report = json.loads(pbctool("report", "-", "--platform", platform, "--json", input=log).stdout)
    assert report["warnings"] == []
    return report["motes"][0]["seconds"]


def reported_period(log, platform):
    """The seconds between the energy line of the boot and the last, by Energest and its tick rate."""
    at_boot, at_end = (reported_seconds(part, platform) for part in (log.partition("[PBC] key")[0], log))
    return sum(at_end[state] - at_boot[state] for state in ("cpu", "lpm"))


@pytest.mark.parametrize(
    ("scheme", "defines"),
    [("sok", ""), ("ecmqv", ""), ("sok", "CSMA_CONF_SEND_SOFT_ACK=1")],
    ids=["sok", "ecmqv", "software-acknowledgements"],
)
def test_two_cc2538s_key_and_exchange_protected_messages(tmp_path, scheme, defines):
    log = key_a_pair(tmp_path, renode.cc2538(tmp_path), "cc2538dk", scheme, [f"DEFINES={defines}"])
    assert " rest.deep_lpm=0 " in log
    assert reported_period(log, "cc2538dk") == pytest.approx(ENERGY_PERIOD, rel=0.03)


@pytest.mark.parametrize("scheme", OPTIONS)
def test_two_nrf52840s_key_and_count_their_time_on_the_air(tmp_path, scheme):
    sent = "str(self.Machine['sysbus.radio'].MicrosecondsSent)"
    save = f"""python "import System; System.IO.File.WriteAllText('{tmp_path}/sent', {sent})" """
    log = key_a_pair(tmp_path, renode.nrf52840(tmp_path), "nrf", scheme, [NRF52840], save)
    assert reported_period(log, "nrf52840") == pytest.approx(ENERGY_PERIOD, rel=0.03)
    on_the_air = int((tmp_path / "sent").read_text()) / 1e6
    assert reported_seconds(log, "nrf52840")["tx"] == pytest.approx(on_the_air, rel=0.03)


def test_renode_leaves_a_disabled_interrupt_pending_after_a_right_ccm(tmp_path):
    """That trips an assertion in Contiki-NG's driver, with no contiki-pbc in the firmware."""
    image = build_for_cortex_m(APPS / "hardware-ccm", "cc2538dk", tmp_path)
    (text,) = renode.run(tmp_path, renode.cc2538(tmp_path), [image], 0.5)
    sealed = AESCCM(b"a key of 16 byte", 8).encrypt(b"nonce of 13 b", b"message", b"header")
    assert f"sealed {sealed.hex()} enabled 1 pending 2" in text


def test_an_nrf52840_replaces_its_seed_at_each_boot(tmp_path):
    blank = build_for_cortex_m(HANDSHAKE, "nrf", tmp_path, NRF52840, *OPTIONS["sok"])
    _, image = provisioned(blank, renode.nrf52840_address(1))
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
