"""Calls and known values of the eta_T pairing, for any machine."""

import functools
import json

from support.results import derive
from support.samples import SAMPLES

VECTORS = json.loads((SAMPLES / "supersingular-v1.json").read_text())
# The coefficient of 1 in the pairing of the generator with itself.
CHECK_VALUES = {
    "ss239": 0x5D6FE6A50CC9B9298AD93D119BB418A2CE0276183420ECFBFF7F5980D1D2,
    "ss271": 0x3F3E71DF72DD0A7913550D2AC27E46706D8398EB8A1D8F9F507B23D3F0F6DF60EF15,
    "ss353": 0x11005F242D1E8DB627CFBB94F7891B2A398E6E5D662427655B1381CD8316819C3E24A2E4AB1B133723893C781,
}


def room(curve, elements):
    """As large as the public type."""
    return bytearray(4 * elements * ((curve.field.size + 3) // 4))


def stored(curve, point):
    return curve.field.stored(*point or (0, 0)).ljust(len(room(curve, 2)), b"\0")


def point_from(machine, curve, function, *arguments):
    point, encoding = room(curve, 2), bytearray(2 * curve.field.size)
    machine.call(function, point, *arguments)
    machine.call(function[:7] + "encode", encoding, point)
    return bytes(encoding)


def pairing(machine, curve, p, q):
    value, encoding = room(curve, 4), bytearray(4 * curve.field.size)
    machine.call("pbc_pairing", value, stored(curve, p), stored(curve, q))
    machine.call("pbc_gt_encode", encoding, value)
    return bytes(encoding)


@functools.cache
def secret_calls(curve, k):
    """Each public call that handles secrets, with arguments that depend on k."""
    p = curve.multiply(curve.generator, k)
    point, encoding = stored(curve, p), curve.encode(p)
    return {
        "pbc_g1_encode": (point,),
        "pbc_gt_encode": (curve.field.stored(*p, *p),),
        "pbc_g1_decode": (encoding, len(encoding)),
        "pbc_g2_mul": (point, k.to_bytes(curve.scalar_size)),
        "pbc_pairing": (point, point),
        "pbc_sok_derive": (encoding, b"m", 1, b"a", 1),
    }


def check_pinned_hashes_and_secrets(machine, curve):
    sample = VECTORS[curve.key]
    for group, (text, expected) in zip(("pbc_g1", "pbc_g2"), sample["hashes"].items(), strict=True):
        assert point_from(machine, curve, f"{group}_generator").hex() == sample["generator"]
        hashed = point_from(machine, curve, f"{group}_hash_vartime", b"test\0", text.encode(), len(text))
        assert hashed.hex() == expected
    case = {name: bytes.fromhex(text) for name, text in sample["sok"].items() if name != "master"}
    assert derive(machine, case["low_key"], case["low"], case["high"]) == case["secret"]
    assert derive(machine, case["high_key"], case["high"], case["low"]) == case["secret"]
