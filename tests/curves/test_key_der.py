"""Keys that spell out their curve, and keys with a flipped bit."""

import pytest
from ecdsa import der
from hypothesis import given
from hypothesis import strategies as st
from pbctool.curves.ec.standard import PrivateKey, key_from_der
from pbctool.curves.registry import ALL_ECC_CURVES

KEYS = [PrivateKey(curve, 3) for curve in ALL_ECC_CURVES.values()]


def test_the_numbers_of_an_unknown_curve_are_refused():
    curve = ALL_ECC_CURVES["nano160"]
    data, b = der.unpem(PrivateKey(curve, 3).pem()), curve.b.to_bytes(curve.field_size)
    with pytest.raises(ValueError, match="is damaged, or holds a key on another curve"):
        key_from_der(data.replace(b, (curve.b + 1).to_bytes(curve.field_size)))


@given(st.sampled_from(KEYS), st.data())
def test_a_flipped_bit_gives_a_key_or_a_reason(key, draws):
    data = der.unpem(key.pem())
    flip = 1 << draws.draw(st.integers(0, 8 * len(data) - 1))
    try:
        read = key_from_der((int.from_bytes(data) ^ flip).to_bytes(len(data)))
    except ValueError as error:
        assert str(error).startswith(("is damaged", "holds a"))
    else:
        # The OIDs of SEC 2's curves differ in single bits, so there a flip may name another of them.
        assert read.curve == key.curve or read.curve.oid[:-1] == key.curve.oid[:-1]
