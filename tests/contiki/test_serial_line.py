"""A Sky pays for the reader of serial lines only if it listens to it."""

import subprocess

import pytest
from pbctool.sim.cooja.firmware import build_firmware
from support.commands import tool
from support.cooja import run, text_of, write_application

ECHO = """
#include "contiki.h"
#include "dev/serial-line.h"
#include <stdio.h>
PROCESS(echo, "");
AUTOSTART_PROCESSES(&echo);
PROCESS_THREAD(echo, ev, data)
{
  PROCESS_BEGIN();
  puts("listening");
  PROCESS_WAIT_EVENT_UNTIL(ev == serial_line_event_message);
  printf("got %s\\n", (const char *)data);
  PROCESS_END();
}
"""
TYPIST = """
TIMEOUT(10000);
WAIT_UNTIL(msg == "listening");
write(mote, "hello");
YIELD_THEN_WAIT_UNTIL(msg.startsWith("got"));
log.log(time + " " + id + " " + msg + "\\n");
log.testOK();
"""


@pytest.mark.cooja
def test_the_reader_is_linked_for_a_listener_and_for_no_other(tmp_path):
    def build(source):
        write_application(tmp_path, source, "PBC_KEYING = none")
        image = build_firmware(tmp_path, "sky", tmp_path / "build")
        return image, subprocess.check_output([tool("nm"), image], text=True)

    image, symbols = build(ECHO)
    assert "serial_line_process" in symbols
    assert text_of(run(tmp_path, "sky", [image], "", script=TYPIST)) == "got hello"
    assert (
        "serial_line_process" not in build(ECHO.replace("serial_line_event_message", "PROCESS_EVENT_MSG"))[1]
    )
