"""The headline operations keep the speed that the manual gives them."""

import dataclasses

import pytest
from pbcdev.bench import page
from pbcdev.bench.__main__ import all_rows
from pbcdev.bench.row import measure
from pbcdev.bench.tables import published
from pbctool.chips import CHIPS

HEADLINES = ("pairing-bn254", "sok-hash-g1-bn254", "ecdsa-sign-p256", "ecdsa-verify-p256", "ecmqv-p256")
ROWS = {row.id: row for row in all_rows()}

pytestmark = pytest.mark.msp430


@pytest.mark.parametrize("core", CHIPS)
@pytest.mark.parametrize("row", [ROWS[name] for name in HEADLINES], ids=HEADLINES)
def test_no_headline_gets_slower(row, core):
    """Four inputs are enough: these rows vary by less than 1% from one to the next."""
    cycles = measure(dataclasses.replace(row, samples=min(row.samples, 4)), core).cycles
    assert 0.98 < cycles / page.recorded_cycles(row.id, core) < 1.02, 'if this is meant, run "make bench"'


@pytest.mark.parametrize("core", CHIPS)
def test_even_the_small_profile_pairs_faster_than_the_2012_paper(core):
    theirs, year = published()["pairing-bn254", core]
    assert year == "2012"
    assert measure(dataclasses.replace(ROWS["pairing-bn254-small"], samples=1), core).cycles <= theirs
