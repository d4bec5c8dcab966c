"""BLS signatures, both ways with blst and with py_ecc."""

import runpy

import pyblst
from hypothesis import given, settings
from hypothesis import strategies as st
from pbctool.curves.tower import groups
from pbctool.curves.tower.curves import BLS12_381 as CURVE
from pbctool.paths import ROOT
from py_ecc import optimized_bls12_381 as ecc
from py_ecc.bls import G2Basic, g2_primitives
from support.arm import M4
from support.builds import BLS_HOST, BLS_MPY32, BLS_PLAIN, Status, each, library_for
from support.jobs import check_as_job, check_one_path_and_no_residue, check_wipe_depth
from support.results import outcome
from support.samples import pinned

TAG = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"
MESSAGE, KEY = b"a reading", 0x1234567 << 220 | 99
GENERATOR = pyblst.BlstP2Element().uncompress(g2_primitives.G2_to_signature(ecc.G2))

builds = each([BLS_HOST, BLS_PLAIN, BLS_MPY32])


def sign(library, x, message=MESSAGE):
    return outcome(library.machine, "pbc_bls_sign", 48, library.scalar(x), message, len(message))


def verify(library, signature, key, message=MESSAGE):
    return Status(library.machine.call("pbc_bls_verify_vartime", signature, key, message, len(message)))


def check_both_ways_with_blst(config, x, message):
    library, points = library_for(config, "bls"), library_for(config)
    ours = outcome(library.machine, "pbc_bls_public_key", 192, library.scalar(x))
    key = pyblst.BlstP2Element().uncompress(bytes(points.result("pbc_g2_compress", 2, ours)))
    signature = pyblst.BlstP1Element().uncompress(sign(library, x, message))
    hashed = pyblst.BlstP1Element().hash_to_group(message, TAG)
    assert pyblst.final_verify(pyblst.miller_loop(signature, GENERATOR), pyblst.miller_loop(hashed, key))

    theirs = outcome(points.machine, "pbc_g2_decode", 192, bytes(GENERATOR.scalar_mul(x).compress()), 96)
    assert verify(library, bytes(hashed.scalar_mul(x).compress()), theirs, message) == Status.OK


@builds
def test_both_ways_with_blst(config):
    check_both_ways_with_blst(config, KEY, MESSAGE)


@each([BLS_HOST])
def test_any_key_and_message(config):
    @settings(max_examples=6)
    @given(st.integers(1, CURVE.r - 1), st.binary(max_size=200))
    def check(x, message):
        check_both_ways_with_blst(config, x, message)

    check()


@each([BLS_MPY32])
def test_the_examples_gateway_verifies_with_py_ecc(config):
    verifies = runpy.run_path(str(ROOT / "examples/bls-sign/gateway.py"))["verifies"]
    key, signature = bytes(GENERATOR.scalar_mul(KEY).compress()), sign(library_for(config, "bls"), KEY)
    assert [verifies(key, message, signature) for message in (MESSAGE, b"another")] == [True, False]


@each([BLS_HOST, BLS_PLAIN, BLS_MPY32, M4])
def test_keys_from_seeds_and_the_frozen_signature(config):
    library, sample = library_for(config, "bls"), pinned("signatures")
    for seed in (bytes(32), bytes(range(100))):
        key = outcome(library.machine, "pbc_bls_private_key", 32, seed, len(seed))
        assert key == library.scalar(G2Basic.KeyGen(seed))
    assert outcome(library.machine, "pbc_bls_private_key", 32, bytes(31), 31) == Status.LENGTH
    assert sign(library, sample["private_key"], sample["message"].encode()).hex() == sample["bls"]


@each([BLS_HOST, BLS_MPY32])
def test_each_bad_input_has_its_own_error(config):
    library = library_for(config, "bls")
    g1, signature = library.g1, sign(library, KEY)
    key = outcome(library.machine, "pbc_bls_public_key", 192, library.scalar(KEY))
    # A pairing ignores this difference, so only the subgroup check stops a second valid signature.
    shifted = groups.add(groups.multiply(g1.hash(TAG, MESSAGE), KEY), g1.lift(CURVE.element(0), 0))
    assert [sign(library, x) for x in (0, CURVE.r)] == [Status.SCALAR] * 2
    for arguments, expected in (
        ((signature, key, b"another"), Status.SIGNATURE),
        ((bytes([signature[0] ^ 0x20]) + signature[1:], key), Status.SIGNATURE),
        ((bytes([signature[0] ^ 0x80]) + signature[1:], key), Status.ENCODING),
        ((b"\x80" + (1).to_bytes(47), key), Status.NOT_ON_CURVE),
        ((g1.compress(shifted), key), Status.SUBGROUP),
        ((g1.compress(None), key), Status.INFINITY),
        ((g1.compress(None), bytes(192)), Status.INFINITY),
        ((signature, bytes(192)), Status.INFINITY),
    ):
        assert verify(library, *arguments) == expected


@each([BLS_PLAIN, BLS_MPY32])
def test_keys_and_messages_stay_secret(config):
    secrets = [x.to_bytes(32) for x in (1, CURVE.r - 1, 2**254, KEY)]
    for function, calls in (
        ("pbc_bls_sign", [(bytearray(48), x, x, 32) for x in secrets]),
        ("pbc_bls_public_key", [(bytearray(192), x) for x in secrets]),
        ("pbc_bls_private_key", [(bytearray(32), x, 32) for x in secrets]),
    ):
        check_one_path_and_no_residue(library_for(config, "bls").machine, function, calls)
        check_wipe_depth(library_for(config, "bls").machine, function, *calls[0])


@builds
def test_as_jobs(config):
    library = library_for(config, "bls")
    key, text = library.scalar(KEY), (MESSAGE, len(MESSAGE))
    for call in (
        ("pbc_bls_private_key", 32, key, 32),
        ("pbc_bls_public_key", 192, key),
        ("pbc_bls_sign", 48, key, *text),
        (
            "pbc_bls_verify_vartime",
            0,
            sign(library, KEY),
            outcome(library.machine, "pbc_bls_public_key", 192, key),
            *text,
        ),
    ):
        check_as_job(lambda: library_for(config, "bls").machine, *call)
