"""pbctool's notices, on a mote with each scheme's real arithmetic."""

import functools
import random
from dataclasses import replace

import pytest
from pbctool.keys import files
from pbctool.keys.notice_file import lines_of, read_notice
from pbctool.keys.records import seed_record, with_revocations
from pbctool.paths import ROOT
from pbctool.runner import build
from pbctool.runner.build import HOST, Config
from pbctool.schemes.notice import MOST_REVOKED, Notice
from pbctool.schemes.registry import SCHEMES
from support.builds import Status, each, machine_of
from support.samples import SAMPLES

SOK, ECMQV = ("PBC_NOTICES=1", "PBC_KEYING=sok"), ("PBC_NOTICES=1", "PBC_KEYING=ecmqv")
ON_CHIPS = [Config("msp430x", options=SOK), Config("mpy32", options=ECMQV, large=True)]
ON_HOST = [Config(HOST, "bls12-381", options=SOK), Config(HOST, options=ECMQV, ecc="k163")]
OTHER_PAIRINGS = [Config(HOST, curve, options=SOK) for curve in ("ss239", "mnt4")]
OWN, STOLEN = b"our mote", b"a thief!"


@functools.cache
def image(config):
    return build.library(config, "notices", ["mote_%"], [ROOT / "tests/firmware/notice-mote.c"])


class Mote:
    def __init__(self, config, record, notice_slot=b"", seed_slot=b""):
        self.machine = machine_of(config, image(config))
        slots = (slot.ljust(512, b"\xff") for slot in (notice_slot, seed_slot))
        self.number_at_boot = self.machine.call("mote_boot", self.machine.allocate(bytes(record)), *slots)

    def read(self, lines):
        """The first refusal, if there is one."""
        return next(
            filter(None, [self.machine.call("mote_read", line.encode() + b"\0") for line in lines]), Status.OK
        )

    def has_revoked(self, address, generation=0):
        return bool(self.machine.call("mote_has_revoked", address, generation.to_bytes(2)))


def issuer_of(config, seed=1):
    scheme, curve = (
        (SCHEMES["sok"], config.curve) if config.options == SOK else (SCHEMES["ecmqv"], config.ecc)
    )
    return scheme.simulated_issuer(scheme.curves[curve], seed)


def notice_by(issuer, number=1, revoked=None):
    return Notice.signed(issuer.centre, number, bytes([number]) * 16, revoked or {STOLEN: 300})


@each(ON_CHIPS, ON_HOST, OTHER_PAIRINGS)
def test_only_the_authoritys_signature_counts(config):
    issuer, foreigner = issuer_of(config), issuer_of(config, 2)
    record, notice = issuer.issue(OWN), notice_by(issuer)
    mote, size = Mote(config, record), len(notice.signature)
    forgeries = [
        replace(notice, revoked={STOLEN: 301}),
        replace(notice, admission_key=bytes(16)),
        replace(notice, signature=foreigner.centre.sign(notice.subject)),
        # What a thief has, and the forms of the point at infinity.
        replace(notice, signature=issuer.issue(STOLEN).private_key[:size]),
        replace(notice, signature=bytes(size)),
        replace(notice, signature=b"\x40".ljust(size, b"\0")),
    ]
    for forged in forgeries:
        assert mote.read(lines_of(forged)) in (Status.SIGNATURE, Status.SIGNATURE_RANGE)
        assert not record.scheme.is_signed(record, forged.subject, forged.signature)
    assert mote.read(lines_of(notice_by(foreigner))) == Status.DOMAIN
    assert not mote.has_revoked(STOLEN)

    assert record.scheme.is_signed(record, notice.subject, notice.signature)
    assert mote.read(lines_of(notice)) == Status.OK
    assert [mote.has_revoked(STOLEN, generation) for generation in (0, 300, 301)] == [True, True, False]
    assert mote.read(lines_of(notice)) == Status.STALE


@pytest.mark.parametrize(
    ("config", "suffix"),
    [pytest.param(*case, marks=pytest.mark.msp430) for case in zip(ON_CHIPS, ("", "-ecmqv"), strict=True)],
    ids=str,
)
def test_the_released_key_files_take_the_frozen_notice(config, suffix):
    record, path = files.read_node(SAMPLES / f"node{suffix}-v1.key"), SAMPLES / f"notice{suffix}-v1.txt"
    notice = read_notice(path, record.identity.domain, functools.partial(record.scheme.is_signed, record))
    assert (notice.number, notice.revoked) == (1, {bytes.fromhex("0a0b0c0d0e0f1011"): 2})
    mote = Mote(config, record)
    assert mote.read(path.read_text().splitlines()) == Status.OK
    assert mote.has_revoked(bytes.fromhex("0a0b0c0d0e0f1011"), 2)


@each(ON_HOST)
def test_the_longest_notice_by_lines_and_in_either_kind_of_image(config):
    issuer, rng = issuer_of(config), random.Random(1)
    revoked = {rng.randbytes(8): rng.randrange(0xFFFF) for _ in range(MOST_REVOKED)}
    record, notice = issuer.issue(OWN), notice_by(issuer, 255, revoked)
    assert max(map(len, lines_of(notice))) < 80

    def check(mote):
        assert all(
            mote.has_revoked(address, last) and not mote.has_revoked(address, last + 1)
            for address, last in revoked.items()
        )

    mote = Mote(config, record)
    assert mote.read(lines_of(notice)) == Status.OK
    check(mote)
    mote = Mote(config, record, notice_slot=bytes(notice))
    assert mote.number_at_boot == 255
    check(mote)
    check(Mote(config, record, seed_slot=with_revocations(seed_record(bytes(32)), revoked)))


@each(ON_HOST[1:])
def test_lines_as_terminals_and_people_send_them(config):
    issuer = issuer_of(config)
    first, second, *rest = lines_of(notice_by(issuer))
    for lines, status in (
        ([first, *rest], Status.TRUNCATED),
        ([second, *rest], Status.TRUNCATED),
        ([first[:-2], second, *rest], Status.TRUNCATED),
        ([first[:-1], second, *rest], Status.ENCODING),
        ([first, second.replace("0020 ", "0020 g"), *rest], Status.ENCODING),
        ([first, second[:-8] + "deadbeef", *rest], Status.RECORD_DAMAGED),
        (lines_of(notice_by(issuer, revoked={OWN: 0})), Status.REVOKED),
    ):
        mote = Mote(config, issuer.issue(OWN))
        assert mote.read(lines) == status
        assert not mote.has_revoked(STOLEN) and not mote.has_revoked(OWN)
    forms = (
        lambda line: f"\ufeff{line}\r",
        lambda line: f"  {line.upper()} \t",
        lambda line: f"> {line[:42]} {line[42:]}",
    )
    for number, form in enumerate(forms, 1):
        lines = [each for line in lines_of(notice_by(issuer, number)) for each in (form(line), "", "help")]
        assert mote.read([first, *lines]) == Status.OK
        assert mote.read(lines) == Status.STALE
