"""The methods that only the benchmark links."""

import dataclasses
import functools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbcdev.bench import methods_rows as rows
from pbcdev.bench import page
from pbcdev.bench.row import measure
from pbcdev.bench.tables import published
from pbctool.curves.ec.curves import ECC_CURVES
from pbctool.curves.tower.curves import CURVES
from pbctool.runner import build
from pbctool.runner.build import HOST, Config
from support.builds import Status, each, machine_of
from support.fields import numbers
from support.jobs import behaviours

ROWS = {row.id: row for row in rows.rows()}
PLAIN = Config("msp430", "bn254", "fast")
# Both instruction timings, both profiles and both memory models.
kernel_builds = each([PLAIN, Config("mpy32", "bn254", "small", large=True)])


@functools.cache
def load(config, name, roots, extra=(), stand_ins=()):
    image = build.library(config, f"tests-{name}", (*roots, "pbc_slice_refill"), extra, stand_ins)
    return machine_of(config, image)


def kernels(config):
    return load(config, "methods", ("pbc_int_mul_%", "pbc_redc_%", "pbc_barrett_%"), rows.KERNELS)


def extremes(bits):
    half = 2 ** (bits // 2)
    parts = 0, 1, half // 2, half - 2, half - 1
    return [low + half * high for low in parts for high in parts]


@kernel_builds
@pytest.mark.parametrize("name", rows.PRODUCTS)
def test_products(config, name):
    machine, bits = kernels(config), rows.PRODUCTS[name]
    assert all(rows.product_is_right(name, machine, a, b) for a in extremes(bits) for b in extremes(bits))

    @given(numbers(bits // 16), numbers(bits // 16))
    def check(a, b):
        assert rows.product_is_right(name, machine, a, b)

    check()


@kernel_builds
@pytest.mark.parametrize("name", rows.REDUCTIONS)
def test_reductions(config, name):
    machine, (bits, modulus, _) = kernels(config), rows.REDUCTIONS[name]
    limit = modulus << bits
    # Around a multiple of the modulus, Barrett's quotient is at its least certain.
    edges = [(q * modulus + near) % limit for q in extremes(bits) for near in (-1, 0, 1)]
    assert all(rows.reduction_is_right(name, machine, t) for t in edges)

    @given(numbers(bits // 8))
    def check(t):
        assert rows.reduction_is_right(name, machine, t % limit)

    check()


@pytest.mark.msp430
@pytest.mark.parametrize("row", [name for name, row in ROWS.items() if row.extra == rows.KERNELS])
def test_a_kernel_takes_one_path_and_is_no_straw_man(row):
    inputs = [
        (bytearray(64), bytes([a]) * 63 + b"\0", bytes(range(b, b + 32))) for a, b in ((0, 0), (255, 9))
    ]
    assert len(behaviours(kernels(PLAIN), rows.function_of(row), inputs)) == 1
    cycles = measure(ROWS[row], "msp430").cycles
    theirs, _ = published().get((row, "msp430"), (None, ""))
    assert theirs is None or cycles <= theirs


@pytest.mark.msp430
@pytest.mark.parametrize(
    "row",
    [row for row in rows.stand_in_rows() if row.config == dataclasses.replace(PLAIN, core="")],
    ids=lambda row: row.id,
)
def test_a_stand_in_takes_effect(row):
    """measure() checks the result, which would also be right if the linker had ignored the stand-in."""
    words = row.id.split("-")
    main = "-".join([*words[:-2], words[-1]])
    assert measure(dataclasses.replace(row, samples=1), "msp430").cycles > 1.05 * page.recorded_cycles(
        main, "msp430"
    )


@pytest.mark.msp430
@pytest.mark.parametrize("function", ["pbc_fp_redc", "pbc_fp_reduce"])
def test_the_reductions_in_c_take_the_whole_range(function):
    machine = load(PLAIN, "in-c", ("pbc_fp_red%",), stand_ins=ROWS["redc-c-bn254"].stand_ins)
    p, r = CURVES["bn254"].p, 2**256
    low, high = (0, p * r) if function == "pbc_fp_redc" else (p * r - r * r // 2, r * r // 2)
    for t in (*range(low, high, (high - low) // 50), high - 1):
        result = bytearray(32)
        machine.call(function, result, t.to_bytes(64, "little", signed=True))
        assert int.from_bytes(result, "little") == -t * pow(r, -1, p) % p


@each([Config(HOST, "bn254", "fast"), Config(HOST, "bn158", "small", ecc="secp160k1")])
@pytest.mark.parametrize("method", ["ladder", "vartime-bitwise"])
def test_point_multiplications(config, method):
    row, curve = ROWS[f"point-mul-{method}-p256"], ECC_CURVES[config.ecc]
    machine, point = load(config, method, row.timed, stand_ins=row.stand_ins), curve.public_key(5)

    def check(k):
        result = bytearray(len(point))
        status = machine.call(row.timed[0], result, k.to_bytes(curve.scalar_size), point, len(point))
        assert (status, result) == (
            (Status.OK, curve.public_key(5 * k)) if k else (Status.INFINITY, bytes(len(point)))
        )

    for k in (0, 1, 2, curve.n // 2, curve.n // 2 + 1, curve.n - 2, curve.n - 1):
        check(k)
    settings(max_examples=10)(given(st.integers(1, curve.n - 1))(check))()
    if method != "ladder":
        result, scalars = bytearray(len(point)), (k.to_bytes(curve.scalar_size) for k in (3, 7))
        machine.call("pbc_ecc_double_mul_vartime", result, *scalars, point, len(point))
        assert result == curve.public_key(3 + 7 * 5)


@pytest.mark.msp430
def test_the_ladder_takes_one_path():
    row, curve = ROWS["point-mul-ladder-p256"], ECC_CURVES["p256"]
    machine, point = load(PLAIN, "ladder", row.timed, stand_ins=row.stand_ins), curve.public_key(5)
    calls = [(bytearray(65), k.to_bytes(32), point, 65) for k in (1, 3**160, curve.n - 1)]
    assert len(behaviours(machine, "pbc_ecc_mul", calls)) == 1


@pytest.mark.msp430
def test_the_comb_in_c_takes_effect():
    in_c = dataclasses.replace(ROWS["poly-mul-c-271"], config=PLAIN, samples=8)
    in_assembly = dataclasses.replace(in_c, id="poly-mul-271", stand_ins=())
    assert measure(in_c, "msp430").cycles > measure(in_assembly, "msp430").cycles
