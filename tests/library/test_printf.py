"""The small printf of os-extensions against the host's C library."""

import ctypes
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbctool.chips import CHIPS
from pbctool.paths import ROOT
from pbctool.runner import build
from pbctool.runner.machine import Machine

pytestmark = pytest.mark.msp430

# Each size on the MSP430, its bits, and the host's name for as many.
SIZES = [("hh", 8, "hh"), ("h", 16, "h"), ("", 16, "h"), ("z", 16, "h"), ("l", 32, ""), ("ll", 64, "ll")]


@pytest.fixture(scope="module")
def machine():
    sources = [ROOT / "os-extensions/platform/msp430/pbc-printf.c", ROOT / "tests/firmware/no-console.c"]
    return Machine(CHIPS["msp430"], build.library(build.Config("msp430"), "printf", ["snprintf"], sources))


def on_mote(machine, text, *words, room=80):
    """Under this ABI the last named argument goes on the stack, with all that follow it."""
    buffer = bytearray(b"?" * 80)
    count = machine.call("snprintf", buffer, room, 0, 0, text.encode() + b"\0", *words)
    return count, bytes(buffer).split(b"\0")[0]


def test_integers(machine):
    @settings(max_examples=400)
    @given(
        st.text("-+ 0#", max_size=3),
        st.sampled_from(["", "1", "10", "24"]),
        st.sampled_from(["", ".", ".0", ".3", ".22"]),
        st.sampled_from(SIZES),
        st.sampled_from("diuxXo"),
        st.sampled_from([0, 2**15, 2**31, 2**63, 2**64 - 1]) | st.integers(0, 2**64 - 1),
    )
    def check(flags, width, precision, size, conversion, value):
        expected = ctypes.create_string_buffer(80)
        host_text = f"<%{flags}{width}{precision}{size[2]}{conversion}>".encode()
        count = ctypes.CDLL(None).snprintf(expected, 80, host_text, ctypes.c_uint64(value))
        words = [value >> shift & 0xFFFF for shift in range(0, max(size[1], 16), 16)]
        assert on_mote(machine, f"<%{flags}{width}{precision}{size[0]}{conversion}>", *words) == (
            count,
            expected.value,
        )

    check()


def test_strings_and_truncation(machine):
    assert on_mote(machine, "%-6s|%.*s|%3c|%%", b"CPU\0", 2, b"abc\0", 65) == (15, b"CPU   |ab|  A|%")
    assert on_mote(machine, "%u", 12345, room=4) == (5, b"123")


@pytest.mark.parametrize("conversion", ["f", "F", "e", "E", "g", "G", "a", "A", "lf", "Lf", ".2f", "+e"])
def test_a_floating_point_argument_is_skipped(machine, conversion):
    double = struct.unpack("<4H", struct.pack("<d", 1.1))
    expected = f"{conversion[-1]} 42 end".encode()
    assert on_mote(machine, f"%{conversion} %d %s", *double, 42, b"end\0") == (len(expected), expected)


def test_the_pointer_of_a_count_is_skipped_and_not_written_to(machine):
    count = bytearray(b"??")
    assert on_mote(machine, "%n %d", count, 42) == (4, b"n 42")
    assert count == b"??"
