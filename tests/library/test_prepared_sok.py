"""A prepared SOK key gives the plain key's secrets."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbcdev.bench.tables_in_flash import LARGEST_TABLE, source_for
from pbctool.curves.tower.curves import CURVES
from pbctool.runner.build import HOST, Config
from pbctool.schemes import prepared, sok
from support.arm import M3
from support.builds import BLS_HOST, BLS_MPY32, Status, each, library_for, machine_for
from support.jobs import (
    check_as_job,
    check_one_path_and_no_residue,
    check_wipe_depth,
    run_all,
    start,
    status_of,
)
from support.results import outcome
from support.samples import SAMPLES, pinned

FAMILY = "prepared-sok"
VECTORS = pinned("vectors")
BN158_HOST = Config(HOST, "bn158", "small")
HOSTS = [Config(HOST, "bn254", "fast"), BN158_HOST, BLS_HOST]
# Each way of reaching the flash: with a pointer, and above 64 KB in either memory model.
CHIPS = [Config("msp430", "bn158", "fast"), Config("msp430x", "bn254", "fast"), BLS_MPY32]
# Only there do a table and a workspace fit the RAM.
WITH_RAM = Config("mpy32", "bn158", "fast")


def table_of(curve, key):
    return prepared.sok_table(curve, key, LARGEST_TABLE)


def derive(machine, table, own, peer):
    if hasattr(machine, "chip"):
        return outcome(
            machine, "pbc_sok_derive_from", 32, source_for(machine, table), own, len(own), peer, len(peer)
        )
    return outcome(machine, "pbc_sok_derive_prepared", 32, table, own, len(own), peer, len(peer))


@each(HOSTS, CHIPS, [M3])
def test_pinned_secret_from_both_sides(config):
    case, curve = VECTORS[config.curve]["sok"], CURVES[config.curve]
    for own, peer in (("low", "high"), ("high", "low")):
        table = table_of(curve, bytes.fromhex(case[f"{own}_key"]))
        secret = derive(
            machine_for(config, FAMILY), table, bytes.fromhex(case[own]), bytes.fromhex(case[peer])
        )
        assert secret.hex() == case["secret"]


@each(HOSTS, [WITH_RAM])
def test_the_library_and_the_tool_make_the_same_table(config):
    key = bytes.fromhex(VECTORS[config.curve]["sok"]["low_key"])
    table = table_of(CURVES[config.curve], key)
    assert outcome(machine_for(config, FAMILY), "pbc_sok_prepare", len(table), key) == table


@each([BN158_HOST])
def test_a_stored_table_of_version_1_still_gives_the_secrets(config):
    sample = json.loads((SAMPLES / "tables-v1.json").read_text())["sok"]
    machine, curve, table = (
        machine_for(config, FAMILY),
        CURVES[sample["curve"]],
        bytes.fromhex(sample["table"]),
    )
    assert table_of(curve, bytes.fromhex(sample["key"])) == table
    assert machine.call("pbc_prepared_check", table, len(table)) == Status.OK
    for peer in (b"A", b"z"):
        assert derive(machine, table, b"a", peer) == sok.pair_secret(curve, 5, b"a", peer)


@each([BN158_HOST, BLS_HOST])
def test_any_two_identities_agree(config):
    machine, curve = machine_for(config, FAMILY), CURVES[config.curve]
    table = table_of(curve, sok.private_key(curve, 99, b"\x80"))

    @settings(max_examples=6)
    @given(st.binary(max_size=40).filter(lambda peer: peer != b"\x80"))
    def check(peer):
        assert derive(machine, table, b"\x80", peer) == sok.pair_secret(curve, 99, b"\x80", peer)

    check()
    assert derive(machine, table, b"\x80", b"\x80") == Status.IDENTITY
    assert derive(machine, bytes(len(table)), b"\x80", b"peer") == Status.UNPROVISIONED


@each(HOSTS)
def test_preparing_makes_every_check_of_both_halves(config):
    library = library_for(config, FAMILY)
    curve, g1, g2 = library.curve, library.g1, library.g2
    key = sok.private_key(curve, 7, b"m")
    size, halves = len(table_of(curve, key)), [key[: g1.size], key[g1.size :]]
    for n, group in enumerate((g1, g2)):
        faults = {
            Status.INFINITY: group.encode(None),
            Status.NOT_ON_CURVE: halves[n][:-1] + bytes([halves[n][-1] ^ 1]),
            Status.ENCODING: b"\xff" * group.size,
        }
        if n or curve.is_bls:
            outside = next(filter(None, (group.lift(curve.element(x, n), 0) for x in range(1, 30))))
            faults[Status.SUBGROUP] = group.encode(outside)
        for status, half in faults.items():
            damaged = halves[0] + half if n else half + halves[1]
            assert outcome(library.machine, "pbc_sok_prepare", size, damaged) == status
            with pytest.raises(ValueError, match=r"infinity|curve|canonical|subgroup"):
                table_of(curve, damaged)


@each([CHIPS[0], BLS_MPY32])
@pytest.mark.parametrize("peer", [b"a", b"z"])
def test_deriving_takes_one_path_and_leaves_no_secret(config, peer):
    curve, machine = CURVES[config.curve], machine_for(config, FAMILY)
    tables = [table_of(curve, sok.private_key(curve, master, b"m")) for master in (1, curve.r // 3)]

    def calls(machine):
        return ((bytearray(32), source_for(machine, table), b"m", 1, peer, 1) for table in tables)

    check_one_path_and_no_residue(machine, "pbc_sok_derive_from", calls(machine))
    check_wipe_depth(machine, "pbc_sok_derive_from", *next(calls(machine)))


@each([WITH_RAM])
def test_preparing_and_checking_take_one_path_and_leave_no_secret(config):
    curve = CURVES[config.curve]
    keys = [sok.private_key(curve, master, b"m") for master in (1, curve.r // 3)]
    tables = [table_of(curve, key) for key in keys]
    for function, calls in (
        ("pbc_sok_prepare", [(bytearray(len(tables[0])), key) for key in keys]),
        ("pbc_prepared_check", [(table, len(table)) for table in tables]),
    ):
        check_one_path_and_no_residue(machine_for(config, FAMILY), function, calls)
        check_wipe_depth(machine_for(config, FAMILY), function, *calls[0])


@each([BN158_HOST, WITH_RAM])
def test_each_job_gives_the_blocking_result_within_the_slice_limit(config):
    curve = CURVES[config.curve]
    key = sok.private_key(curve, 7, b"m")
    table = table_of(curve, key)
    for call in (
        ("pbc_sok_prepare", len(table), key),
        ("pbc_prepared_check", 0, table, len(table)),
        *(("pbc_sok_derive_prepared", 32, table, b"m", 1, peer, 1) for peer in (b"a", b"z")),
    ):
        check_as_job(lambda: machine_for(config, FAMILY), *call)


@each([WITH_RAM])
def test_a_failed_preparation_wipes_its_table_within_the_slice_limit(config):
    machine, curve = machine_for(config, FAMILY), CURVES[config.curve]
    key = sok.private_key(curve, 7, b"m")
    size, bad_second_half = len(table_of(curve, key)), key[:-1] + bytes([key[-1] ^ 1])
    job, placed = start(machine, "pbc_sok_prepare", b"\x55" * size, bad_second_half)
    assert max(run_all(machine)) <= 40_000
    assert status_of(machine, job) == Status.NOT_ON_CURVE
    assert machine.read(placed[0], size) == bytes(size)
