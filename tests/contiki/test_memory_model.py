"""Firmware in the large memory model."""

import io
import json
import re
import subprocess

import pytest
from elftools.elf.elffile import ELFFile
from intelhex import IntelHex
from pbctool.curves.tower.curves import BN254
from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.paths import ROOT
from pbctool.schemes.sok import MasterKey
from pbctool.sim.cooja.firmware import build_firmware
from support.commands import pbctool, tool
from support.cooja import APPS, run, text_of, write_application

pytestmark = pytest.mark.contiki

HANDSHAKE = ROOT / "examples/sok-handshake"
LARGE = "PBC_MEMORY_MODEL = large"


def handshake_with_constants(folder, size, *settings):
    """The example, with this many more bytes that must lie below 64 KB."""
    source = f'#include "{HANDSHAKE}/sok-handshake.c"\nconst char ballast[{size}] = {{ 1 }};\n'
    return write_application(folder, source, "LDFLAGS += -Wl,--undefined=ballast", *settings)


def symbols_of(image):
    table = ELFFile(io.BytesIO(image.read_bytes())).get_section_by_name(".symtab")
    return {symbol.name: symbol["st_value"] for symbol in table.iter_symbols()}


@pytest.mark.cooja
@pytest.mark.parametrize(("platform", "ballast"), [("z1", 41_500), ("exp5438", 36_000)])
def test_motes_key_with_their_code_above_64_kb(tmp_path, platform, ballast):
    handshake_with_constants(tmp_path, ballast, LARGE, "DEFINES = QUEUEBUF_CONF_NUM=4")
    (tmp_path / "far.toml").write_text(
        f'platform = "{platform}"\ncurve = "bn158"\napplication = "."\ntime_limit_s = 40\n'
        'topology = { kind = "grid", rows = 1, columns = 2 }\n'
    )
    done = pbctool("sim", "far.toml", "-o", "out", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert json.loads((tmp_path / "out/report.json").read_text())["links_keyed"] == 1

    symbols = symbols_of(tmp_path / f"out/motes/mote-1.{platform}")
    # A kernel, the job switch, the scheduler, what a handler calls, and the writing of flash.
    for name in ("pbc_int_mul_160", "pbc_context_enter", "process_run", "process_poll", "write_slot"):
        assert symbols[name] > 0xFFFF, name
    assert symbols["pbc_reset"] <= 0xFFFF and symbols["timera1"] <= 0xFFFF


@pytest.mark.cooja
def test_20_bit_arithmetic_survives_the_compiler_and_cooja(tmp_path):
    image = build_firmware(APPS / "wide-arithmetic", "z1", tmp_path, ["PBC_MEMORY_MODEL=large"])
    text = text_of(run(tmp_path, "z1", [image], "moved"))
    (_, address), *shown = re.findall(r"^(\S+)=(\w+)$", text, re.M)
    assert int(address, 16) == symbols_of(image)["in_memory"]
    expected = []
    for a, b in ((0x00123, 0x00045), (0x30001, 0xA4567)):
        expected += [*[a - b] * 4, *[b - a] * 2, a - 0x12345, int(address, 16) - b, a - 1, -1, ~a]
    assert [int(value, 16) for _, value in shown] == [value % 2**20 for value in expected]
    assert "signs b ab fffff 0" in text
    assert "moved ababcdeh cdefgfgh 0x1abcd" in text


def test_no_instruction_is_left_that_cooja_gets_wrong(tmp_path):
    image = build_firmware(APPS / "rpl", "exp5438", tmp_path, ["PBC_PROFILE=fast"])
    code = subprocess.check_output([tool("objdump"), "-d", image], text=True)
    assert "addx.a" in code
    assert re.findall(r".*(?:subx\.a|x\.a\s+#-1,.*r3 As==11).*", code) == []


def test_flash_carries_the_code_above_64_kb(tmp_path):
    image = build_firmware(HANDSHAKE, "exp5438", tmp_path)
    record = MasterKey.create(BN254).issue(bytes(8))
    files.write_node(tmp_path / "key", record)
    for form in ("elf", "ihex"):
        words = ["--key", tmp_path / "key", "--format", form, "--", "cp", "{}", tmp_path / form]
        assert pbctool("flash", image, *words).returncode == 0
    subprocess.run([tool("objcopy"), "-O", "ihex", tmp_path / "elf", tmp_path / "theirs"], check=True)
    ours, theirs = IntelHex(str(tmp_path / "ihex")), IntelHex(str(tmp_path / "theirs"))
    assert ours.addresses() == theirs.addresses() and ours.maxaddr() > 0x10400
    symbols = symbols_of(image)
    assert ours.gets(symbols["key_section"], len(bytes(record))) == bytes(record)
    differing = {at for at in ours.addresses() if ours[at] != theirs[at]}
    assert differing and differing <= set(range(symbols["segments"], symbols["segments"] + 512))


@pytest.mark.parametrize(
    ("ballast", "settings", "message"),
    [
        (20_000, [], "does not fit the flash below 64 KB. Set PBC_MEMORY_MODEL=large"),
        (1, [LARGE], "does not fit the RAM .* DEFINES=QUEUEBUF_CONF_NUM=4"),
        (52_000, [LARGE], "the constants, initial values and interrupt handlers do not fit"),
        (47_000, [LARGE], "does not fit the flash, even with that above 64 KB"),
    ],
)
def test_a_z1_that_is_too_full_says_what_to_do(tmp_path, ballast, settings, message):
    with pytest.raises(UserError, match=message) as error:
        build_firmware(handshake_with_constants(tmp_path, ballast, *settings), "z1", tmp_path / "build")
    assert "relocation" not in str(error.value)


@pytest.mark.parametrize("declaration", ["const char far[4] = { 1 }", "char far[4]"])
def test_data_above_64_kb_is_refused(tmp_path, declaration):
    source = f'#include "contiki.h"\nAUTOSTART_PROCESSES(NULL);\n__attribute__((upper)) {declaration};\n'
    write_application(tmp_path, source, "PBC_KEYING = none", "LDFLAGS += -Wl,--undefined=far")
    with pytest.raises(UserError, match="data and constants must lie below 64 KB"):
        build_firmware(tmp_path, "exp5438", tmp_path / "build")
