"""How long the keying service keeps the radio and other processes waiting."""

import re

import pytest
from pbctool.curves.ec.curves import SECP160R1
from pbctool.curves.tower.curves import BN158
from pbctool.energy.platforms import PLATFORMS
from pbctool.schemes.ecmqv import SimulatedAuthority
from pbctool.schemes.sok import MasterKey
from pbctool.sim.cooja import csc
from pbctool.sim.cooja.firmware import build_firmware
from support.cooja import APPS, run, text_of
from support.provisioning import provisioned

pytestmark = pytest.mark.cooja

SLICE_CYCLES = 40_000


def numbers(name, text):
    return [int(number) for number in re.findall(rf"^{name}(\d+)$", text, re.M)]


@pytest.mark.parametrize(
    ("platform", "issuer", "longest_gap_s"),
    [
        pytest.param("z1", MasterKey.create(BN158, 1), 0.040, id="z1-sok"),
        pytest.param("sky", SimulatedAuthority(SECP160R1, 1), 0.080, id="sky-ecmqv"),
        pytest.param("exp5438", SimulatedAuthority(SECP160R1, 1), 0.040, id="exp5438-ecmqv"),
    ],
)
def test_the_radio_is_read_in_every_slice_and_no_frame_is_lost(tmp_path, platform, issuer, longest_gap_s):
    board = PLATFORMS[platform]
    # A frame may also wait for a whole slice of a job. With short ones, only the service can be too slow.
    options = [*issuer.scheme.make_variables(issuer.curve), *board.make_variables(), "PBC_SLICE_CYCLES=25000"]
    blank = build_firmware(APPS / "stalls", platform, tmp_path, options)
    images = [*provisioned(blank, issuer, (1, 2)), blank]
    script = (APPS / "stalls/fifo.js").read_text() + csc.script("^done$", 2, 0.5, 40)
    lines = run(tmp_path, platform, images, "", script=script)

    text = text_of(lines, 2)
    keying, overflowing = text.partition("watching")[2].split("longest_gap=")
    unnoticed, unread = (
        [wait * board.clock_hz // 10**6 for wait in numbers(name, keying)]
        for name in ("unnoticed_us=", "unread_us=")
    )
    gaps = [numbers("longest_gap=", text_of(lines, mote))[0] / 32768 for mote in (1, 2)]
    print(
        f"{platform}: {len(unread)} frames, unnoticed for {max(unnoticed)} cycles, unread for {max(unread)}"
    )
    print(f"{platform}: {max(gaps):.4f} s between turns")
    assert len(unnoticed) > 50 and max(unnoticed) <= SLICE_CYCLES
    # A frame that finds the inbox full is left in the radio.
    assert sum(wait > SLICE_CYCLES for wait in unread) <= len(unread) // 100 + 2
    assert max(gaps) < longest_gap_s

    # The application prints whenever a frame comes, and breaks none of the service's lines.
    assert len(re.findall(r"^\[PBC\] key v=1( \w+=[0-9a-f]{16}){4} stack=\d+/\d+$", keying, re.M)) == 3
    assert len(re.findall(r"^\[PBC\] energy v=1( [\w.]+=\d+){10} end$", keying, re.M)) >= 3

    # The stalls that follow are the application's. No frame stays in the radio after one.
    assert overflowing.count("overflow") >= 5
    assert max(numbers("unread_us=", overflowing)) < 300_000
    ended = lines[-1].time_s - 0.1
    acknowledged = numbers("acknowledged ", text_of([line for line in lines if line.time_s < ended], 3))
    got = numbers("got ", text)
    assert got == sorted(got) and len(acknowledged) > 100
    assert set(acknowledged) - set(got) == set()
