"""ZSS against PARI/GP, which signs and verifies on its own."""

import functools
import hashlib

from pbctool.curves.tower.curves import CURVES
from support.builds import Status, every_build, library_for, pairwise_builds, pairwise_chip_builds
from support.ecc import scalars
from support.jobs import behaviours, check_as_job, check_one_path_and_no_residue, check_wipe_depth
from support.oracles import gp
from support.results import outcome
from support.samples import pinned

MESSAGE = b"a reading"

PARI = """
p = {c.p}; r = {c.r}; c = {c.xi_real};
w = ffgen(Mod(1, p) * (('t^6 - c)^2 + 1)); i = w^6 - c; E = ellinit([0, {c.b}], w);
G = [{c.g1[0]}, {c.g1[1]}] * w^0;
t = if({c.is_bls:d}, 1 / w, w);
H = [({c.g2[0]} + {c.g2[1]} * i) * t^2, ({c.g2[2]} + {c.g2[3]} * i) * t^3];
pair(f, k) = my(u = polcoef(f.pol, k), v = polcoef(f.pol, k + 6)); [(u + c * v) % p, v];
S = ellmul(E, G, lift(1 / Mod({h} + {x}, r))); K = ellmul(E, H, {x});
print([pair(S[1], 0)[1], pair(S[2], 0)[1]]);
print(concat(pair(K[1] / t^2, 0), pair(K[2] / t^3, 0)));
print(ellweilpairing(E, S, elladd(E, ellmul(E, H, {h}), K), r) == ellweilpairing(E, G, H, r));
"""


def hash_of(curve, message):
    return int.from_bytes(hashlib.sha256(f"pbc1 {curve.name} zss\0".encode() + message).digest()) % curve.r


@functools.cache
def pari_case(key):
    """A private key, its signature, and its public key's encoding."""
    curve = CURVES[key]
    x = scalars(curve.r)[-1]
    (sx, sy), public_key, holds = gp(PARI.format(c=curve, x=x, h=hash_of(curve, MESSAGE)))
    assert holds
    flags = 0x80 | 0x20 * (2 * sy > curve.p) if curve.is_bls else 0x80 * (sy & 1)
    signature = (sx | flags << 8 * curve.field_size - 8).to_bytes(curve.field_size)
    return x, signature, b"".join(value.to_bytes(curve.field_size) for value in public_key)


def sign(library, x, message=MESSAGE):
    return outcome(library.machine, "pbc_zss_sign", library.size, library.scalar(x), message, len(message))


def verify(library, signature, key, message=MESSAGE):
    return Status(library.machine.call("pbc_zss_verify_vartime", signature, key, message, len(message)))


@every_build
def test_agrees_with_pari(config):
    library = library_for(config, "zss")
    x, signature, public_key = pari_case(config.curve)
    assert library.result("pbc_zss_public_key", 4, library.scalar(x)) == library.stored(public_key)
    assert sign(library, x) == signature
    assert verify(library, signature, library.stored(public_key)) == Status.OK
    sample = pinned("signatures")
    expected = (sample["zss"] | sample["zss_on_bls12"])[config.curve]
    assert sign(library, sample["private_key"], sample["message"].encode()).hex() == expected


@pairwise_builds
def test_each_bad_input_has_its_own_error(config):
    library = library_for(config, "zss")
    curve, (_, signature, public_key) = library.curve, pari_case(config.curve)
    key, cancelling = library.stored(public_key), curve.r - hash_of(curve, MESSAGE)
    no_point = next(x for x in range(1, 50) if not library.g1.lift(curve.element(x), 0))
    sign_flag, compressed = (0x20, 1 << 8 * library.size - 1) if curve.is_bls else (0x80, 0)
    assert [sign(library, x) for x in (0, curve.r, cancelling)] == [Status.SCALAR] * 3
    for arguments, expected in (
        ((signature, key, b"another"), Status.SIGNATURE),
        ((bytes([signature[0] ^ sign_flag]) + signature[1:], key), Status.SIGNATURE),
        (
            (signature, library.result("pbc_zss_public_key", 4, library.scalar(cancelling))),
            Status.SIGNATURE,
        ),
        (((curve.p | compressed).to_bytes(library.size), key), Status.ENCODING),
        (((no_point | compressed).to_bytes(library.size), key), Status.NOT_ON_CURVE),
        ((library.g1.compress(None), key), Status.INFINITY),
        ((signature, bytes(len(key))), Status.INFINITY),
    ):
        assert verify(library, *arguments) == expected


@pairwise_chip_builds
def test_keys_stay_secret(config):
    library = library_for(config, "zss")
    keys = [library.scalar(x) for x in scalars(library.curve.r)[:: 5 if library.curve.is_bls else 1]]
    for function, rest in (("pbc_zss_sign", (MESSAGE, len(MESSAGE))), ("pbc_zss_public_key", ())):
        calls = [(bytearray(4 * library.size), key, *rest) for key in keys]
        assert len(behaviours(library.machine, function, calls)) == 1
        assert len({bytes(call[0]) for call in calls}) == (7 if library.curve.is_bls else 32)
        check_one_path_and_no_residue(library.machine, function, calls[-3:])
        check_wipe_depth(library_for(config, "zss").machine, function, *calls[0])


@pairwise_builds
def test_as_jobs(config):
    library = library_for(config, "zss")
    x, signature, public_key = pari_case(config.curve)
    key, text = library.scalar(x), (MESSAGE, len(MESSAGE))
    for call in (
        ("pbc_zss_public_key", 4 * library.size, key),
        ("pbc_zss_sign", library.size, key, *text),
        ("pbc_zss_verify_vartime", 0, signature, library.stored(public_key), *text),
    ):
        check_as_job(lambda: library_for(config, "zss").machine, *call)
