"""Encodings, and hashing to the curve."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbctool.curves.tower import groups, pairing
from pbctool.curves.tower.groups import Group
from pbctool.runner.build import HOST, Config
from support.arm import ARM_BUILDS
from support.builds import BLS_HOST, BN_CURVES, PAIRING_BUILDS, Status, each, library_for, pairwise_builds
from support.samples import pinned

VECTORS = pinned("vectors")
on_host = each([*(Config(HOST, curve) for curve in BN_CURVES), BLS_HOST])
both_groups = pytest.mark.parametrize("degree", [1, 2])


def decode(library, name, elements, data):
    result = bytearray(b"\xa5" * elements * library.size)
    status = Status(library.machine.call(f"pbc_{name}_decode", result, bytes(data), len(data)))
    assert status == Status.OK or not any(result)
    return status, result


def hashed(library, degree, tag, message):
    return library.result(f"pbc_g{degree}_hash_vartime", 2 * degree, tag + b"\0", message, len(message))


@each(PAIRING_BUILDS, ARM_BUILDS)
def test_pinned_hashes_and_encodings(config):
    library = library_for(config)
    for case in VECTORS[config.curve]["hashes"]:
        degree = case["group"]
        point = hashed(library, degree, case["tag"].encode(), bytes.fromhex(case["message"]))
        assert library.result(f"pbc_g{degree}_encode", 2 * degree, point).hex() == case["point"]
        assert library.result(f"pbc_g{degree}_compress", degree, point).hex() == case["compressed"]
        for form in ("point", "compressed"):
            assert decode(library, f"g{degree}", 2 * degree, bytes.fromhex(case[form])) == (Status.OK, point)
    encoding = bytes.fromhex(VECTORS[config.curve]["pairing_of_generators"])
    status, value = decode(library, "gt", 12, encoding)
    assert (status, library.result("pbc_gt_encode", 12, value)) == (Status.OK, encoding)


@on_host
@both_groups
def test_hashes_agree_with_the_model_and_round_trip(config, degree):
    library = library_for(config)
    group = Group(library.curve, degree)

    @settings(max_examples=15)
    @given(st.binary(max_size=12).map(lambda tag: tag.replace(b"\0", b"")), st.binary(max_size=150))
    def check(tag, message):
        point, stored = group.hash(tag, message), hashed(library, degree, tag, message)
        assert stored == library.point(group, point)
        assert groups.multiply(point, library.curve.r) is None
        for either in (point, groups.negate(point)):
            expected = Status.OK, library.point(group, either)
            assert decode(library, f"g{degree}", 2 * degree, group.compress(either)) == expected

    check()


@pairwise_builds
@both_groups
def test_each_bad_point_has_its_own_error(config, degree):
    library = library_for(config)
    group, size, p = Group(library.curve, degree), library.size, library.curve.p
    good = group.encode(group.generator)
    candidates = [library.curve.element(n, degree - 1) for n in range(1, 30)]
    no_point = next(x for x in candidates if not group.lift(x, 0))
    infinity, flag = group.encode(None), 0x80 if library.curve.is_bls else 0
    sign = 0x20 if flag else 0x80
    cases = [
        (good[:-1], Status.LENGTH),
        (good + b"\0", Status.LENGTH),
        (b"", Status.LENGTH),
        (good[:-1] + bytes([good[-1] ^ 1]), Status.NOT_ON_CURVE),
        (bytes(len(good)), Status.NOT_ON_CURVE),
        (group.compress((no_point, library.curve.element(0))), Status.NOT_ON_CURVE),
        (good[:-size] + (int.from_bytes(good[-size:]) + p).to_bytes(size), Status.ENCODING),
        (p.to_bytes(size) + good[size:], Status.ENCODING),
        ((p | flag << 8 * size - 8).to_bytes(size) + bytes(size * (degree - 1)), Status.ENCODING),
        (bytes([good[0] | 0x80]) + good[1:], Status.ENCODING),
        (bytes([good[0] | 0x40]) + good[1:], Status.ENCODING),
        (infinity[:-1] + b"\1", Status.ENCODING),
        (bytes([good[0] | sign]) + good[1:], Status.ENCODING),
        (bytes([0x40 | flag | sign]) + group.compress(None)[1:], Status.ENCODING),
        (infinity, Status.OK),
        (group.compress(None), Status.OK),
    ]
    if flag:
        cases += [(good[: len(good) // 2], Status.ENCODING), (infinity[: len(good) // 2], Status.ENCODING)]
    if degree == 2 or flag:
        outside = next(filter(None, (group.lift(x, 0) for x in candidates)))
        of_cofactor_order = groups.multiply(outside, library.curve.r)
        strays = [outside, of_cofactor_order]
        if config.curve == "bn254":
            of_order_13 = groups.multiply(of_cofactor_order, (2 * p - library.curve.r) // 13)
            strays += [of_order_13, groups.add(of_order_13, group.generator)]
        if flag and degree == 1:
            of_order_3 = group.lift(library.curve.element(0), 0)
            strays += [of_order_3, groups.add(of_order_3, group.generator)]
        cases += [(group.encode(point), Status.SUBGROUP) for point in strays]
        cases.append((group.compress(outside), Status.SUBGROUP))
    for data, expected in cases:
        assert decode(library, f"g{degree}", 2 * degree, data)[0] == expected, data.hex()
    assert library.result(f"pbc_g{degree}_encode", 2 * degree, bytes(len(good))) == infinity
    assert library.result(f"pbc_g{degree}_compress", degree, bytes(len(good))) == group.compress(None)


@pairwise_builds
def test_each_bad_gt_element_has_its_own_error(config):
    library = library_for(config)
    curve = library.curve
    one = pairing.encode(curve, pairing.one(curve))
    anything = [curve.element(n + 2, n) for n in range(6)]
    cyclotomic = pairing.power(curve, anything, (curve.p**6 - 1) * (curve.p**2 + 1))
    for data, expected in (
        (one, Status.OK),
        (one[:-1], Status.LENGTH),
        (one[: -library.size] + curve.p.to_bytes(library.size), Status.ENCODING),
        (bytes(len(one)), Status.SUBGROUP),
        (pairing.encode(curve, anything), Status.SUBGROUP),
        (pairing.encode(curve, cyclotomic), Status.SUBGROUP),
    ):
        assert decode(library, "gt", 12, data)[0] == expected


@on_host
def test_square_roots_of_elements_with_a_zero_part(config):
    library = library_for(config)
    for root in itertools.starmap(library.curve.element, itertools.product((0, 1, 2, 3, -5), repeat=2)):
        stored = [library.gt([value] * 6)[: 2 * library.size] for value in (root * root, root, -root)]
        assert library.result("pbc_fp2_sqrt", 2, stored[0]) in stored[1:]
