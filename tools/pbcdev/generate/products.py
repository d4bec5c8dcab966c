"""Multiplication and squaring of one size, shared by every field of that size."""

from pbcdev.generate import karatsuba, karatsuba3, mac32, operand_scanning, squaring
from pbcdev.generate.assembly import Code, by_profile, function, macro_definitions
from pbcdev.generate.carry_chains import returning


def with_multiplier(body: Code, lowest_register: int = 4) -> Code:
    code = Code()
    code.save(lowest_register)
    code.free("claim_multiplier")
    code.append(body)
    code.free("release_multiplier")
    code.restore(lowest_register)
    return code


def _by_rows(part: int, label: str, body: Code, subroutine: Code) -> Code:
    registers, low_pointer = operand_scanning.registers_for(part)
    code = returning(with_multiplier(body, int((low_pointer or registers[0]).removeprefix("r"))))
    code.lines += [f"{label}:", *subroutine.lines]
    return code


def _halves_fit_registers(words: int) -> bool:
    return words <= 2 * len(operand_scanning.SUM_REGISTERS)


def _multiplication(words: int) -> list[str]:
    name = f"pbc_int_mul_{16 * words}"
    if _halves_fit_registers(words):
        code = _by_rows(words // 2, ".Lhalf", *karatsuba.product(words))
    else:
        code = _by_rows(words // 3, ".Lblock", *karatsuba3.product(words))
    return mac32.by_multiplier(function(name, returning(mac32.product(words))), function(name, code))


def _squaring(words: int) -> list[str]:
    name = f"pbc_int_sqr_{16 * words}"
    small = [f"function {name}", "  mov r13, r14", f"  br #pbc_int_mul_{16 * words}", f"end_function {name}"]
    parts, square = (2, squaring.square) if _halves_fit_registers(words) else (3, squaring.square_by_thirds)
    by_rows = function(name, _by_rows(words // parts, ".Lhalf_square", *square(words)))
    fast = mac32.by_multiplier(function(name, returning(mac32.square(words))), by_rows)
    return ["", *by_profile(fast[1:], small)]


def source(words: int) -> list[str]:
    return [
        '#include "arch/msp430/pbc-asm.h"',
        "",
        *macro_definitions(),
        *_multiplication(words),
        *_squaring(words),
    ]
