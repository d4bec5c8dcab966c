"""The choice of tests in support/quick.py is up to date."""

from pathlib import Path

import pytest
from support.quick import SLOW_MARKERS, UNUSED_ENTRIES

TESTS = Path(__file__).resolve().parents[1]


def test_each_entry_chooses_a_test(pytestconfig):
    if not any(TESTS.is_relative_to(Path(argument).resolve()) for argument in pytestconfig.args):
        pytest.skip("only a part of the tests was collected")
    assert pytestconfig.stash[UNUSED_ENTRIES] == []


def test_no_quick_test_needs_a_cross_compiler_or_contiki_ng(request):
    for item in request.session.items:
        markers = {marker.name for marker in item.iter_markers()}
        assert "quick" not in markers or not markers & SLOW_MARKERS, item.nodeid
