"""Applications built against the user's Contiki-NG."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from pbctool.errors import UserError
from pbctool.make import make
from pbctool.paths import ROOT
from pbctool.sim.cooja.firmware import build_firmware, contiki_tree
from support.commands import tool
from support.cooja import output_until, write_application

pytestmark = pytest.mark.contiki

HANDSHAKE = ROOT / "examples/sok-handshake"
SKY_VECTORS = 0xFFE0


@pytest.mark.parametrize("target", ["sky", "z1", "exp5438"])
def test_a_firmware_without_keying_carries_only_what_it_calls(tmp_path, target):
    image = build_firmware(ROOT / "examples/pairing", target, tmp_path)
    symbols = subprocess.check_output([tool("nm"), image], text=True)
    # Nor its own ELF header, which Cooja would load over a Z1's clock calibration.
    with image.open("rb") as file:
        assert all(
            part["p_offset"] or not part["p_filesz"] for part in ELFFile(file).iter_segments("PT_LOAD")
        )
    assert "pbc_pairing" in symbols
    assert not re.search("pbc_sha256|pbc_handshake|pbc_sok|pbc_recode|pbc_fq", symbols)


PAIRING_CODE = r"pbc_(?:fp\d*|e[12]|g[12t]|sok|miller|pairing)_"
ECC_CODE = r"pbc_(?:fq|ec[a-z]*|certificate|exchange)_"


@pytest.mark.parametrize(
    ("example", "present", "absent"),
    [
        ("sok-handshake", PAIRING_CODE, ECC_CODE),
        ("ecmqv", ECC_CODE, PAIRING_CODE),
        ("sign", ECC_CODE, f"{PAIRING_CODE}|pbc_handshake|verify"),
    ],
    ids=["sok-handshake", "ecmqv", "sign"],
)
def test_each_example_fits_a_sky_and_carries_one_kind_of_arithmetic(tmp_path, example, present, absent):
    image = build_firmware(ROOT / "examples" / example, "sky", tmp_path)
    symbols = subprocess.check_output([tool("nm"), image], text=True)
    assert re.search(present, symbols)
    assert re.findall(rf"\w*(?:{absent})\w*", symbols) == []


def test_link_security_leaves_a_sky_2_kb_of_flash(tmp_path):
    image = build_firmware(HANDSHAKE, "sky", tmp_path, ["PBC_LINK_SECURITY=1"])
    symbols = subprocess.check_output([tool("nm"), image], text=True)
    assert "pbc_link_receive" in symbols and "pbc_fp_redc" in symbols
    end = int(re.search(r"(\w+) . pbc_low_flash_end", symbols)[1], 16)
    assert 2048 <= SKY_VECTORS - end < 49_120


def test_the_ecmqv_example_starts_on_native(tmp_path):
    image = build_firmware(ROOT / "examples/ecmqv", "native", tmp_path)
    assert "status=20" in output_until(image, "[PBC]")


def test_no_other_code_uses_the_multiplier(tmp_path):
    code = subprocess.check_output(
        [tool("objdump"), "-d", build_firmware(HANDSHAKE, "sky", tmp_path)], text=True
    )
    functions = re.split(r"\n[0-9a-f]+ <([^.][^>]*)>:\n", code)[1:]
    users = {name for name, body in zip(functions[::2], functions[1::2], strict=True) if "&0x0138" in body}
    assert users == {
        "pbc_int_mul_256",
        "fp_montgomery",
        "pbc_row_combine",
        "pbc_row_add_multiple",
        "pbc_word_mul",
    }


def test_native_and_a_change_of_curve_without_a_clean(tmp_path):
    for curve, start in (("bn254", "182eaed0002c7ac3"), ("bn158", "887498a83d560c30")):
        make(
            ROOT / "examples/pairing",
            ["TARGET=native", f"BUILD_DIR={tmp_path}", f"PBC_PAIRING_CURVE={curve}"],
        )
        coefficient = output_until(tmp_path / "native/pairing.native", "Coefficient").split()[-1]
        assert coefficient.lstrip("0").startswith(start)


@pytest.mark.parametrize("network", ["MAKE_NET_NULLNET", "MAKE_NET_IPV6"])
def test_one_line_adds_keying_to_an_application(tmp_path, network):
    (tmp_path / "app.c").write_text('#include "contiki.h"\nAUTOSTART_PROCESSES(NULL);\n')
    lines = ["CONTIKI_PROJECT = app", "all: app", f"MAKE_NET = {network}", f"include {ROOT}/Makefile.include"]
    (tmp_path / "Makefile").write_text("\n".join([*lines, "include $(CONTIKI)/Makefile.include\n"]))
    image = build_firmware(tmp_path, "native", tmp_path / "build")
    assert b"not provisioned" in image.read_bytes()
    if network == "MAKE_NET_NULLNET":  # With IPv6 it would open a tunnel device.
        assert re.search(r"status=20 address=\w{16} \(not provisioned", output_until(image, "[PBC]"))


@pytest.mark.parametrize(
    ("target", "variable", "message"),
    [
        ("sky", "PBC_PROFILE=fast PBC_KEYING=ecmqv", "does not fit the flash. Try PBC_PROFILE=small"),
        ("z1", "PBC_MAX_NEIGHBORS=40", "does not fit the RAM"),
        ("sky", "MAKE_MAC=MAKE_MAC_NULLMAC", "wraps CSMA or TSCH"),
        ("sky", "PBC_LINK_SECURITY=1 MAKE_MAC=MAKE_MAC_NULLMAC", "wraps CSMA"),
        ("sky", "PBC_LINK_SECURITY=yes", "PBC_LINK_SECURITY"),
        ("sky", "PBC_LINK_SECURITY=1 PBC_KEYING=none", "needs keys"),
        ("sky", "PBC_FLASH_CACHE=1 PBC_KEYING=ecmqv", "holds SOK's pair secrets"),
        ("sky", "PBC_DEBUG_KEYS=1", "needs PBC_LINK_SECURITY=1"),
        ("sky", "PBC_CPU_SHARE=0", "from 1 to 100"),
        ("sky", "PBC_MEMORY_MODEL=large", "no flash above 64 KB"),
        ("z1", "PBC_MEMORY_MODEL=huge", "Set it to small or large"),
        ("z1", "TARGET_MEMORY_MODEL=large", "set PBC_MEMORY_MODEL=large"),
        ("z1", "PBC_CLOCK_MHZ=16", "Only the exp5438"),
        ("exp5438", "PBC_CLOCK_MHZ=20", "Set it to 8, 16"),
        ("exp5438", "PBC_MEMORY_MODEL=small", "below 64 KB. Set PBC_MEMORY_MODEL=large"),
    ],
)
def test_a_build_that_cannot_work_says_what_to_do(tmp_path, target, variable, message):
    with pytest.raises(UserError, match=message):
        build_firmware(HANDSHAKE, target, tmp_path, variable.split())


@pytest.mark.parametrize("example", ["coap/coap-example-server", "mqtt-client"])
def test_one_line_adds_keying_to_an_example_that_reads_contikis_folder_names_first(tmp_path, example):
    copy = Path(shutil.copytree(contiki_tree() / "examples" / example, tmp_path / "copy"))
    last_line = "include $(CONTIKI)/Makefile.include"
    text = (copy / "Makefile").read_text()
    assert "Makefile.dir-variables" in text
    (copy / "Makefile").write_text(text.replace(last_line, f"include {ROOT}/Makefile.include\n{last_line}"))
    assert b"not provisioned" in build_firmware(copy, "native", tmp_path / "build").read_bytes()


def test_including_us_after_contiki_is_refused(tmp_path):
    write_application(tmp_path, "", "include $(CONTIKI)/Makefile.include")
    with pytest.raises(UserError, match="before Contiki-NG's, not after it"):
        build_firmware(tmp_path, "native", tmp_path / "build")


SHOWS_ITS_MACROS = """#include "contiki.h"
#include "net/queuebuf.h"
#include <stdio.h>
PROCESS(app, "App");
AUTOSTART_PROCESSES(&app);
PROCESS_THREAD(app, ev, data)
{
  PROCESS_BEGIN();
  printf("buffers=%d\\n", (int)queuebuf_numfree());
  fflush(stdout);
  PROCESS_END();
}
"""


def test_a_change_of_flags_rebuilds_and_nothing_else_does(tmp_path):
    write_application(tmp_path, SHOWS_ITS_MACROS, "PBC_KEYING = none", "MAKE_MAC = MAKE_MAC_CSMA")
    image = tmp_path / "build/native/app.native"

    def buffers(*variables):
        make(tmp_path, ["TARGET=native", *variables])
        return int(re.search(r"buffers=(\d+)", output_until(image, "buffers="))[1])

    assert buffers() == 8
    built = image.stat().st_mtime_ns
    assert buffers() == 8 and image.stat().st_mtime_ns == built
    assert buffers("DEFINES=QUEUEBUF_CONF_NUM=4") == 4
    with (tmp_path / "Makefile").open("a") as makefile:
        makefile.write("CFLAGS += -DQUEUEBUF_CONF_NUM=5 -DNOTE='\"a $$ and a #\"'\n".replace("#", r"\#"))
    assert buffers() == 5
    with (tmp_path / "Makefile").open("a") as makefile:
        makefile.write("$(OBJECTDIR)/queuebuf.o: CFLAGS += -UQUEUEBUF_CONF_NUM -DQUEUEBUF_CONF_NUM=6\n")
    assert buffers() == 6


def test_a_firmware_records_its_options_outside_its_flash(tmp_path):
    options = ["PBC_KEYING=none", "PBC_MAX_NEIGHBORS=5", "PBC_ENERGY_PERIOD=7", "PBC_CLOCK_MHZ=25"]
    image = build_firmware(ROOT / "examples/pairing", "exp5438", tmp_path, options)
    subprocess.run([tool("strip"), image], check=True)
    with image.open("rb") as file:
        section = ELFFile(file).get_section_by_name(".pbc_options")
        assert not section["sh_flags"] & SH_FLAGS.SHF_ALLOC
        recorded = section.data().decode().split()
    assert {*options, "PBC_LINK_SECURITY=0", "PBC_MEMORY_MODEL=large"} <= set(recorded)
    documented = re.findall(r"^\| `(PBC_\w+)` \|", (ROOT / "docs/module.md").read_text(), re.MULTILINE)
    assert {word.split("=")[0] for word in recorded} == set(documented) - {"PBC_MSP430MCU", "PBC_TIMED_AS"}
