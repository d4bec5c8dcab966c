"""The delay loop that stands in for Contiki-NG's. tests/contiki/test_real_boards.py times its users."""

import pytest
from pbctool.chips import CHIPS
from pbctool.paths import ROOT
from pbctool.runner.machine import Machine
from support.builds import CHIP_MODELS
from support.runner import assemble

pytestmark = pytest.mark.msp430


@pytest.mark.parametrize("config", CHIP_MODELS, ids=str)
def test_a_turn_takes_3_cycles(tmp_path, config):
    source = f'#include "{ROOT}/os-extensions/platform/msp430/pbc-delay.S"\n.text\nbr #clock_delay'
    machine = Machine(CHIPS[config.core], assemble(tmp_path, config.core, source, config.large))
    beyond_the_turns = set()
    for turns in (0, 1, 91, 0xFFFF):
        machine.call("clock_delay", turns)
        beyond_the_turns.add(machine.last.cycles - 3 * turns)
    [overhead] = beyond_the_turns
    assert overhead <= 13
