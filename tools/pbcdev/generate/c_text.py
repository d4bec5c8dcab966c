"""Numbers, macros and definitions, as C."""

import textwrap
from collections.abc import Mapping

from pbcdev.generate.montgomery import words_of


def braced(*items: str) -> str:
    return "{ " + ", ".join(items) + " }"


def integer(value: int, count: int) -> str:
    """In two's complement. Zeros at the top are left to the compiler."""
    words = words_of(value, count)
    while len(words) > 1 and not words[-1]:
        words.pop()
    return braced(*(f"0x{word:04X}" for word in words))


def defines(macros: Mapping[str, object]) -> list[str]:
    return [f"#define {name} {value}" for name, value in macros.items()]


def guarded(guard: str, lines: list[str]) -> list[str]:
    return [f"#ifndef {guard}", f"#define {guard}", "", *lines, "", "#endif"]


def header(guard: str, macros: Mapping[str, object]) -> list[str]:
    return guarded(guard, defines(macros))


def definitions(values: Mapping[str, str]) -> list[str]:
    lines = []
    for declaration, value in values.items():
        wrapped = textwrap.wrap(f"{value};", 140, initial_indent="  ", subsequent_indent="  ")
        lines += ["", f"const {declaration} =", *wrapped]
    return lines
