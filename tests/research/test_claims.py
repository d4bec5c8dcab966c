"""The writer of the manual's tables, on made-up results and copies of the pages."""

import re
import shutil

import pytest
from pbcdev.bench import claims, page
from pbcdev.bench.__main__ import all_rows
from pbcdev.bench.row import Result
from pbcdev.bench.tables import MARKS, published
from pbctool.errors import UserError


@pytest.fixture
def write(tmp_path, monkeypatch):
    for name in ("PAGE", "COMPARISON"):
        monkeypatch.setattr(page, name, tmp_path / shutil.copy(getattr(page, name), tmp_path))

    def write(cycles, main_ids=()):
        page.write_tables(
            [Result(*key, count, 1000, 20, 2, 1) for key, count in cycles.items()], set(main_ids)
        )
        return page.PAGE.read_text(), page.COMPARISON.read_text()

    return write


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        (0.2, None, "holds"),
        (0.001, None, "does not hold"),
        (-0.2, None, "does not hold"),
        (0.3, 0.2, "holds"),
        (0.1, 0.2, "holds, by less"),
        (-0.1, 0.2, "does not hold"),
        (-0.3, -0.2, "holds"),
        (-0.1, -0.2, "holds, by less"),
        (0.1, -0.2, "does not hold"),
        (-0.001, 0.002, "holds"),
        (0.1, 0.002, "does not hold"),
    ],
)
def test_verdicts(ours, theirs, expected):
    assert claims.verdict(ours, theirs) == expected


def test_claims_follow_the_rows(write):
    cycles = {"redc-bn254": 900, "redc-dense-256": 1000, "barrett-256": 600, "redc-c-bn254": 1800}
    _, text = write({(row, "msp430"): n for row, n in cycles.items()} | {("redc-bn254", "msp430x"): 720})
    assert "| redc-bn254 against redc-dense-256 | msp430 | holds, by less | 10.0% | 25.8% |" in text
    assert "| redc-bn254 against barrett-256 | msp430 | does not hold | -50.0% | 44.1%† |" in text
    assert "| redc-bn254 against redc-c-bn254 | msp430 | holds | 50.0% |  |" in text
    assert "| redc-bn254 | msp430x against msp430 | holds | 20.0% | 16.4% |" in text
    assert "| redc-bn158 against redc-dense-160 | msp430 | not measured |  | 14.8% |" in text


def test_each_result_goes_to_one_table(write):
    cycles = {("int-mul-160", "msp430"): 1565, ("int-mul-160", "avr"): 1327, ("poly-mul-163", "msp430x"): 717}
    main, text = write(cycles | {("poly-mul-239", "avr"): 952}, ["int-mul-160"])
    others, avr = text.split("these cycles")[1].split("these AVR cycles")
    assert "| int-mul-160 | 1,565 | 1,565 | 1.00 |  |  |  |  |  |  | 1,000 | 20 |" in main
    assert "| poly-mul-163 |  |  |  | 717 | 3,585 | 0.20 |  |  |  | 1,000 | 20 |" in others
    assert "| int-mul-160 | 1,327 | 2,654‡ | 0.50 | 1,000 | 20 |" in avr
    assert "| poly-mul-239 | 952 | 9,520‖ | 0.10 | 1,000 | 20 |" in avr
    assert "poly-" not in main and others.count(" | 1,000 | 20 |") == 1


def test_energy_is_time_by_current_by_voltage(write):
    _, text = write({("pairing-bn254", "msp430"): 39_000_000, ("pairing-bn254", "msp430x"): 8_000_000})
    assert "| pairing-bn254 | 54.0 | 12.4 |  |" in text


def test_writing_fills_every_marker_and_keeps_the_prose(write):
    def prose(text):
        return re.sub(r"(<!-- make bench.*\n)(\|.*\n)*", r"\1", text)

    before, cycles = page.COMPARISON.read_text(), {key: n for key, (n, _) in published().items()}
    texts = write(cycles)
    assert write(cycles) == texts and prose(texts[1]) == prose(before)
    assert not re.search(r"<!-- make bench.*\n(?!\|)", texts[1])
    # With the papers' own figures, no claim can fail.
    assert "| does not hold |" not in texts[1].split("these products")[1]


def test_a_lost_marker_is_named(write):
    page.COMPARISON.write_text(page.COMPARISON.read_text().replace("these fields", "those"))
    with pytest.raises(UserError, match="these fields"):
        write({})


def test_the_claims_name_known_rows_and_papers():
    known = {(row.id, core) for row in all_rows() for core in row.cores} | set(published())
    named = {side for each in claims.CLAIMS.values() for claim in each for side in (claim.one, claim.other)}
    assert named | {(row, "msp430") for row in claims.ENERGY_ROWS} <= known
    assert {paper for _, paper in published().values()} == set(MARKS)
    assert all(f"| {mark or 'none'} | " in page.COMPARISON.read_text() for mark in MARKS.values())
