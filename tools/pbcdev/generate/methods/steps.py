"""The assembler macros that these kernels are made of. r15 points at SUMEXT with MAC, and else at RESHI."""

from collections.abc import Iterable

from pbcdev.generate.assembly import Code, instruction_cycles


def _without_mac(operand: str, first: str, low: str, high: str) -> list[str]:
    return [f"mov {operand}, &OP2", rf"{first} &RESLO, \{low}", rf"addc @r15, \{high}"]


# A product's result is collected after the next first operand is written, when a pointer may read it.
STEPS = {
    "mac": ("op, a, b", [r"mov \a, &MAC", r"\op @r15, r11", r"mov \b, &OP2"]),
    "shift_mac": (
        "op, place",
        [r"mov &RESLO, \place", r"\op @r15, r11", "mov &RESHI, &RESLO", "mov r11, &RESHI"],
    ),
    "multiply": (
        "a, b, s0, s1, s2",
        [r"mov \a, &MPY", r"add @r11, \s0", r"addc @r15, \s1", r"addc #0, \s2", r"mov \b, &OP2"],
    ),
    "collect": ("s0, s1, s2", [r"add &RESLO, \s0", r"addc @r15, \s1", r"addc #0, \s2"]),
    # Two words at r13 times r10 and r11. r9 catches the carries into s3.
    "block": (
        "s0, s1, s2, s3, s4",
        [
            "mov @r13+, &MPY",
            *_without_mac("r11", "add", "s1", "s2"),
            "addc #0, r9",
            *_without_mac("r10", "add", "s0", "s1"),
            "mov @r13+, &MPY",
            *_without_mac("r11", "addc", "s2", "s3"),
            r"addc #0, \s4",
            *_without_mac("r10", "add", "s1", "s2"),
            "addc #0, r9",
        ],
    ),
}


def step(code: Code, name: str, *operands: str) -> None:
    parameters, body = STEPS[name]
    for parameter, operand in zip(parameters.split(", "), operands, strict=True):
        body = [line.replace(f"\\{parameter}", operand) for line in body]
    code.free(f"{name} {', '.join(operands)}")
    code.cycles += sum(map(instruction_cycles, body))


def definitions(names: Iterable[str]) -> list[str]:
    return [
        line
        for name in names
        for line in (f".macro {name} {STEPS[name][0]}", *(f"  {each}" for each in STEPS[name][1]), ".endm")
    ]
