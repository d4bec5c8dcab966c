"""The MPY32 of our Cooja extension, and the faulty one that it replaces."""

import json
import re
import shutil

import pytest
from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.sim.cooja import extension
from pbctool.sim.cooja.firmware import build_firmware
from support import multiplier_stream
from support.cooja import run, text_of, write_application
from support.runner import run as run_on_runner

pytestmark = pytest.mark.cooja

REPLAYER = """
#include "contiki.h"
#include <stdio.h>

PROCESS(replayer, "Replayer");
AUTOSTART_PROCESSES(&replayer);
static uint16_t readings[COUNT];

PROCESS_THREAD(replayer, ev, data)
{
  register uint16_t *next __asm__("r12");

  PROCESS_BEGIN();
  next = readings;
  __asm__ volatile(STREAM : "+r"(next) : : "memory");
  for(unsigned n = 0; n < COUNT; n++) {
    printf("read=%u\\n", readings[n]);
  }
  puts("done");
  PROCESS_END();
}
"""


@pytest.mark.parametrize("seed", [100, 101])
def test_the_extension_the_runner_and_integers_agree(tmp_path, seed):
    steps = multiplier_stream.stream(seed, sums=200)
    code, expected = multiplier_stream.assembly(steps), multiplier_stream.expected(steps)
    source = REPLAYER.replace("COUNT", str(len(expected))).replace("STREAM", json.dumps(code))
    image = build_firmware(write_application(tmp_path, source, "PBC_KEYING = none"), "exp5438", tmp_path)
    in_cooja = re.findall(r"read=(\d+)", text_of(run(tmp_path, "exp5438", [image], "done")))

    on_runner = bytearray(2 * len(expected))
    run_on_runner(tmp_path, "mpy32", code, on_runner)
    assert list(map(int, in_cooja)) == list(memoryview(on_runner).cast("H")) == expected


def copy_of_the_extension(folder, monkeypatch):
    monkeypatch.setattr(extension, "SOURCE", shutil.copytree(extension.SOURCE, folder / "source"))
    return extension.SOURCE / "java/contikipbc/Exp5438Mpy32MoteType.java"


def test_the_self_test_stops_a_mote_with_coojas_own_multiplier(tmp_path, monkeypatch):
    image = build_firmware(ROOT / "examples/sok-handshake", "exp5438", tmp_path)
    assert "(not provisioned" in text_of(run(tmp_path, "exp5438", [image], "stopped"))

    mote_type = copy_of_the_extension(tmp_path, monkeypatch)
    mote_type.write_text(mote_type.read_text().replace("Mpy32Registers.install", "// "))
    text = text_of(run(tmp_path, "exp5438", [image], "stopped", may_reset=True))
    assert re.search(r"\[PBC\] stopped v=1 .* \(the multiplier or AES failed its self-test\)", text)


def test_a_cooja_that_the_extension_does_not_suit_is_named(tmp_path, monkeypatch):
    mote_type = copy_of_the_extension(tmp_path, monkeypatch)
    mote_type.write_text(mote_type.read_text().replace("getCPU", "getProcessor"))
    with pytest.raises(UserError, match=r"(?s)cannot compile .* against .*getProcessor"):
        run(tmp_path, "exp5438", [tmp_path / "unused.exp5438"], "")
