"""Arguments that depend on a secret, for each public call that handles one."""

import itertools

from pbctool.curves.tower import groups, pairing
from pbctool.schemes import sok

from support.ecc import nonce_of, scalars
from support.jobs import behaviours

ECC_SECRET_CALLS = ["pbc_ecc_generate", "pbc_ecdsa_sign", "pbc_ecss_sign", "pbc_ecdh", "pbc_ecmqv"]


def _message_for(curve, scheme, d):
    """One for which RFC 6979 takes its first candidate."""
    messages = (n.to_bytes(4) for n in itertools.count())
    return next(message for message in messages if nonce_of(curve, scheme, d, message)[1] == 0)


def _seeded_generator(ecc, d):
    drbg = bytearray(80)
    ecc.machine.call("pbc_drbg_seed", drbg, ecc.scalar(d), ecc.curve.scalar_size)
    return drbg


def ecc_arguments(ecc, function, d):
    curve, key = ecc.curve, ecc.scalar(d)
    peer = curve.public_key(77), ecc.point_size
    match function:
        case "pbc_ecc_generate":
            return (_seeded_generator(ecc, d),)
        case "pbc_ecc_public_key":
            return (key,)
        case "pbc_ecdsa_sign" | "pbc_ecss_sign":
            return key, _message_for(curve, function.split("_")[1], d), 4
        case "pbc_ecc_decode":
            return curve.compress(curve.multiply(curve.generator, d)), 1 + curve.field_size
        case "pbc_ecc_mul":
            return key, curve.public_key(d + d), ecc.point_size
        case "pbc_ecdh":
            return key, *peer
        case "pbc_ecmqv":
            ephemeral = pow(d, 3, curve.n)
            return key, ecc.scalar(ephemeral) + curve.public_key(ephemeral), *peer, *peer


def check_32_private_keys(ecc, function):
    calls = [(bytearray(120), *ecc_arguments(ecc, function, d)) for d in scalars(ecc.curve.n)]
    assert len(behaviours(ecc.machine, function, calls)) == 1
    # A key and its negative share an x.
    assert len({bytes(call[0]) for call in calls}) >= 30


def pairing_secret_calls(library, k):
    """By each call's name, its arguments after the result."""
    curve, g1, g2, size = library.curve, library.g1, library.g2, library.size
    p, q = groups.multiply(g1.generator, k), groups.multiply(g2.generator, k)
    value = pairing.pairing(curve, p, g2.generator)
    scalar, e = library.scalar(k), library.gt(value)
    calls = {
        "pbc_pairing": (library.point(g1, p), library.point(g2, q)),
        "pbc_gt_mul": (e, e),
        "pbc_gt_pow": (e, scalar),
        "pbc_gt_encode": (e,),
        "pbc_gt_decode": (pairing.encode(curve, value), 12 * size),
        "pbc_sha256": (scalar, len(scalar)),
        "pbc_hmac": (scalar, len(scalar), scalar, len(scalar)),
        "pbc_hkdf": (40, scalar, len(scalar), scalar, len(scalar), scalar, len(scalar)),
        "pbc_sok_derive": (sok.private_key(curve, k, b"m"), b"m", 1, b"a", 1),
    }
    for name, group, point in (("pbc_g1", g1, p), ("pbc_g2", g2, q)):
        stored = library.point(group, point)
        calls[f"{name}_add"] = stored, library.point(group, group.generator)
        calls[f"{name}_mul"] = stored, scalar
        calls[f"{name}_negate"] = calls[f"{name}_encode"] = calls[f"{name}_compress"] = (stored,)
        calls[f"{name}_decode"] = group.compress(point), group.size // 2
    return calls
