"""MSP430 assembly text, with a running count of its cycles on the plain MSP430."""

from collections.abc import Iterable

# Each macro's parameters and body. The generated file defines them, and stays readable through them.
MACROS = {
    "mpy": ("a, b", [r"mov \a, &MPY", r"mov \b, &OP2"]),
    "combine": ("op, at", ["mov @r13+, r11", r"\op @r14+, r11", r"mov r11, \at(r12)"]),
}
GENERATED_CONSTANTS = (0, 1, 2, 4, 8, -1)
FIXED_CYCLES = {"ret": 3, "push": 3, "pop": 2, "call": 5, "jnz": 2, "clrc": 1, "setc": 1, "br": 3}
# The caller's arguments and call, and the slice check.
CALL_CYCLES = 24


def immediate(value: int) -> str:
    return f"#{value}" if value < 10 else f"#0x{value:04X}"


def instruction_cycles(instruction: str) -> int:
    mnemonic, _, rest = instruction.partition(" ")
    if mnemonic in FIXED_CYCLES:
        return FIXED_CYCLES[mnemonic]
    source, target = ["#0", *rest.split(", ")][-2:]
    if source.startswith("r") or source in [f"#{constant}" for constant in GENERATED_CONSTANTS]:
        cycles = 1
    else:
        cycles = 2 if source[0] in "@#" else 3
    return cycles + (0 if target.startswith("r") else 3)


class Code:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.cycles = 0

    def emit(self, *instructions: str) -> None:
        for instruction in instructions:
            self.lines.append(f"  {instruction}")
            self.cycles += sum(map(instruction_cycles, _expand(instruction)))

    def free(self, line: str) -> None:
        """A comment, or a directive whose cycles need no counting."""
        self.lines.append(f"  {line}")

    def append(self, other: "Code") -> None:
        self.lines += other.lines
        self.cycles += other.cycles

    def call(self, label: str, subroutine: "Code") -> None:
        self.emit(f"call #{label}")
        self.cycles += subroutine.cycles

    def chain(self, first: str, then: str, operands: Iterable[str]) -> None:
        """One operation on a number of several words, such as add and then addc."""
        for index, operand in enumerate(operands):
            self.emit(f"{then if index else first} {operand}")

    def combine(self, first: str, then: str, words: int) -> None:
        """The words at r12 become those at r13 combined with those at r14, and both of these advance."""
        self.chain(f"combine {first},", f"combine {then},", (str(2 * n) for n in range(words)))

    def save(self, lowest: int) -> None:
        self.free(f"save {lowest}")
        self.cycles += 3 * (11 - lowest)

    def restore(self, lowest: int) -> None:
        self.free(f"restore {lowest}")
        self.cycles += 2 * (11 - lowest)


def _expand(instruction: str) -> list[str]:
    name, _, rest = instruction.partition(" ")
    if name not in MACROS:
        return [instruction]
    parameters, body = MACROS[name]
    for parameter, value in zip(parameters.split(", "), rest.split(", "), strict=True):
        body = [line.replace(f"\\{parameter}", value) for line in body]
    return body


def macro_definitions() -> list[str]:
    lines = []
    for name, (parameters, body) in MACROS.items():
        lines += [f".macro {name} {parameters}", *(f"  {line}" for line in body), ".endm"]
    return lines


def function(name: str, body: Code) -> list[str]:
    return [
        "",
        f"function {name}",
        f"  spend {body.cycles + CALL_CYCLES}",
        *body.lines,
        f"end_function {name}",
    ]


def by_profile(fast: list[str], small: list[str]) -> list[str]:
    return ["#if PBC_PROFILE_FAST", *fast, "#else", *small, "#endif"]


class Pointer:
    """A register that walks an array. Its position is known while generating."""

    def __init__(self, register: str) -> None:
        self.register = register
        self.position = 0

    def at(self, index: int) -> str:
        return f"{2 * (index - self.position)}({self.register})"

    def read(self, index: int) -> str:
        return f"@{self.register}" if index == self.position else self.at(index)

    def advance(self) -> str:
        self.position += 1
        return f"@{self.register}+"

    def seek(self, code: Code, index: int) -> None:
        distance, self.position = 2 * (index - self.position), index
        if distance:
            code.emit(f"{'add' if distance > 0 else 'sub'} #{abs(distance)}, {self.register}")
