"""Files as editors, shells and serial lines leave them."""

import pytest
from pbctool.errors import UserError
from pbctool.text import SMALL_LIMIT, read_small_text
from support.logs import periods, read

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
LOG = "\n".join(periods(0, 1)) + "\n"


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["1\n", "0 0\n1 1", "# Zürich: 5 µA, 温度 — ok\nseed = 1\n"])
def test_any_unicode_form_gives_the_same_text(tmp_path, encoding, text):
    for newline in ("\n", "\r\n", "\r"):
        (tmp_path / "file").write_text(text, encoding, newline=newline)
        assert read_small_text(tmp_path / "file") == text


def test_a_latin_1_byte_costs_only_itself(tmp_path):
    (tmp_path / "file").write_bytes(b"# caf\xe9\nseed = 1\n")
    assert read_small_text(tmp_path / "file") == "# caf\ufffd\nseed = 1\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-32"])
def test_the_limit_counts_characters_and_cuts_nothing_off(tmp_path, encoding):
    (tmp_path / "file").write_text("\n" * SMALL_LIMIT, encoding, newline="\r\n")
    assert len(read_small_text(tmp_path / "file")) == SMALL_LIMIT
    (tmp_path / "file").write_text("\n" * (SMALL_LIMIT + 1), encoding, newline="\r\n")
    with pytest.raises(UserError, match="over 1 MiB"):
        read_small_text(tmp_path / "file")


@pytest.mark.parametrize("noise", [b"\xff\xfe", b"\xfe\xff", b"\0", b"x\0", b"MZ", b"\x1f\x9d", b"P*M\x18"])
def test_boot_noise_is_neither_a_mark_nor_a_signature(noise):
    assert read(noise + b"\n" + LOG.encode()) == read(LOG)


def test_a_log_that_a_windows_shell_added_to():
    first, second = ("\n".join(periods(number)) + "\n" for number in (0, 1))
    assert read(first.encode() + second.encode("utf-16")) == read(LOG)
