"""Double-and-add, which is square-and-multiply where the group is written with products."""

from collections.abc import Callable
from typing import TypeVar

Element = TypeVar("Element")


def repeat(
    combine: Callable[[Element, Element], Element], neutral: Element, base: Element, count: int
) -> Element:
    """Combines count copies of base, for a count of 0 or more. The time depends on the count."""
    assert count >= 0
    result = neutral
    for bit in f"{count:b}":
        result = combine(result, result)
        if bit == "1":
            result = combine(result, base)
    return result
