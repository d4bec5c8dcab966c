"""Overruns of the workspace in a whole firmware."""

import re

import pytest
from pbctool.sim.cooja.firmware import build_firmware
from support.cooja import APPS, run, text_of

pytestmark = pytest.mark.cooja

REPORT = "[PBC] workspace overrun; raise PBC_JOB_STACK_EXTRA"


@pytest.mark.parametrize("target", ["sky", "exp5438"])
def test_an_overrun_of_any_size_is_reported(tmp_path, target):
    image = build_firmware(APPS / "overrun", target, tmp_path)
    text = text_of(run(tmp_path, target, [image], "done=1", may_reset=True))
    survived = [(REPORT, f"result {excess} bytes: status 4, cleared") for excess in (2, 32, 512)]
    rebooted = [(f"result boot {n}", REPORT, "result hash ba") for n in (2, 3)]
    expected = [("result boot 1",), *survived, ("result hash ba",), *rebooted]
    assert re.findall(r"(?:result|\[PBC\]) .*", text) == [line for lines in expected for line in lines]
