"""Multiplication and squaring of one size, shared by every field of that size."""

from pbctool.generator import comba, karatsuba, mac32, squaring
from pbctool.generator.assembly import Code, Pointer, by_profile, function, macro_definitions
from pbctool.generator.linear import returning

KARATSUBA_WORDS = 16


def with_multiplier(body: Code) -> Code:
    code = Code()
    code.save(4)
    code.free("claim_multiplier")
    code.append(body)
    code.free("release_multiplier")
    code.restore(4)
    return code


def _multiplication(words: int) -> list[str]:
    if words >= KARATSUBA_WORDS:
        body, subroutine = karatsuba.product(words)
        code = returning(with_multiplier(body))
        code.lines += [".Lhalf:", *subroutine.lines]
    else:
        body = Code()
        body.emit("mov #SUMEXT, r15")
        body.append(comba.product(words, Pointer("r14")))
        code = returning(with_multiplier(body))
    name = f"pbc_int_mul_{16 * words}"
    return mac32.by_multiplier(function(name, returning(mac32.product(words))), function(name, code))


def _squaring(words: int) -> list[str]:
    if words >= KARATSUBA_WORDS:
        body, subroutine = squaring.square(words)
        code = returning(with_multiplier(body))
        code.lines += [".Lhalf_square:", *subroutine.lines]
    else:
        body = Code()
        body.emit("mov #SUMEXT, r15")
        body.append(comba.square(words))
        code = returning(with_multiplier(body))
    name = f"pbc_int_sqr_{16 * words}"
    fast = mac32.by_multiplier(function(name, returning(mac32.square(words))), function(name, code))
    small = [f"function {name}", "  mov r13, r14", f"  br #pbc_int_mul_{16 * words}", f"end_function {name}"]
    return ["", *by_profile(fast[1:], small)]


def source(words: int) -> list[str]:
    return [
        '#include "arch/msp430/pbc-asm.h"',
        "",
        *macro_definitions(),
        *_multiplication(words),
        *_squaring(words),
    ]
