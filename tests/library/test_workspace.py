"""The workspace is as deep as the jobs that an image can start, and short slices divide its wiping."""

import hashlib

import pytest
from pbctool.curves.ec.curves import ECC_CURVES, P256
from pbctool.curves.ec.standard import PrivateKey
from pbctool.errors import UserError
from pbctool.runner import build
from pbctool.runner.build import Config
from pbctool.schemes import prepared
from support.builds import Status, each, library_for, machine_for, machine_of
from support.ecc import Ecc, long_calls
from support.jobs import check_as_job, interrupt_room, pairing_calls, run_all, start, status_of

QUEUE = "pbc_job_run_slice", "pbc_job_status", "pbc_job_stack_%"
LIGHT = "pbc_sha256%", "pbc_hmac%", "pbc_hkdf%", "pbc_drbg_%", "pbc_x25519%", "pbc_prepared_check%"
MODELS = [Config("msp430"), Config("mpy32", large=True)]
TEXT = b"a message " * 30
P256_KEY = PrivateKey(P256, 77)

SHORT_SLICE = 8000
SHORT = (f"PBC_SLICE_CYCLES={SHORT_SLICE}",)
# The slowest core in each memory model.
SHORT_BUILDS = [
    Config("msp430", "bn254", "fast", SHORT, ecc="p256"),
    Config("msp430x", "bn254", "small", SHORT, large=True, ecc="secp256k1"),
]


def machine_with(config, name, *roots):
    return machine_of(config, build.library(config, f"workspace-{name}", [*QUEUE, *roots]))


LIGHT_CALLS = [
    ("pbc_sha256", 32, TEXT, len(TEXT)),
    ("pbc_hmac", 32, TEXT, 100, TEXT, len(TEXT)),
    ("pbc_hkdf", 100, 100, TEXT, 100, TEXT, 20, TEXT, 30),
    ("pbc_x25519", 32, TEXT[:32], TEXT[1:33]),
]


@each(MODELS)
def test_only_the_jobs_that_can_be_started_count(config):
    def size_with(name, *roots):
        return machine_with(config, name, *roots).call("pbc_job_stack_size") & 0xFFFF

    light = size_with("light", *LIGHT)
    ecc, pairing = size_with("ecc", "pbc_ecdh_start"), size_with("pairing", "pbc_pairing_start")
    assert 2 * light < ecc < pairing == size_with("own", "pbc_job_start")
    assert size_with("blocking", "pbc_sha256_start", "pbc_pairing") == light


@each(MODELS)
def test_the_light_jobs_fit_their_workspace(config):
    for call in LIGHT_CALLS:
        check_as_job(lambda: machine_with(config, "light", *LIGHT), *call)
    machine, table = machine_with(config, "light", *LIGHT), prepared.signer_table(P256_KEY.public, 600)
    drbg = machine.allocate(bytes(80))
    machine.call("pbc_drbg_seed", drbg, bytes(16), 16)
    for call in (("pbc_drbg_generate", drbg, bytes(70), 70), ("pbc_prepared_check", table, len(table))):
        job, _ = start(machine, *call)
        run_all(machine)
        assert status_of(machine, job) == Status.OK
    assert machine.call("pbc_job_stack_peak") + interrupt_room(machine) <= machine.call("pbc_job_stack_size")


@each(
    [
        Config("msp430x", "bn254", "fast", ecc="p256"),
        Config("mpy32", "bn254", "small", large=True, ecc="p256"),
    ]
)
def test_the_ecc_jobs_fit_their_workspace(config):
    def fresh():
        return machine_with(config, "every-ecc", "pbc_ec%", "pbc_drbg_seed")

    for call in long_calls(Ecc(config)):
        if call[0] in ("pbc_ecmqv", "pbc_ecdsa_verify_vartime", "pbc_ecss_verify_vartime"):
            check_as_job(fresh, *call)


@each(SHORT_BUILDS)
def test_the_ecc_calls_and_the_hashes_keep_to_the_shortest_slice(config):
    for call in long_calls(Ecc(config)):
        check_as_job(lambda: machine_for(config, "ecc"), *call, limit=SHORT_SLICE)
    for call in LIGHT_CALLS:
        check_as_job(lambda: machine_for(config, "x25519"), *call, limit=SHORT_SLICE)
    signer = PrivateKey(ECC_CURVES[config.ecc], 77)
    table, point = prepared.signer_table(signer.public, 544), signer.public.point
    for call in (
        ("pbc_ecdsa_prepare_vartime", len(table), len(table), point, len(point)),
        ("pbc_ecdsa_verify_prepared_vartime", 0, signer.sign(TEXT).raw(signer.curve), table, TEXT, len(TEXT)),
    ):
        check_as_job(lambda: machine_for(config, "prepared-signer"), *call, limit=SHORT_SLICE)


@each(SHORT_BUILDS[:1])
def test_the_pairing_calls_keep_to_the_shortest_slice(config):
    for call in pairing_calls(library_for(config)):
        check_as_job(lambda: machine_for(config), *call, limit=SHORT_SLICE)


@each(SHORT_BUILDS[:1])
@pytest.mark.parametrize("slices_before_the_end", [0, 2, 4])
def test_a_wipe_in_several_slices_is_whole_even_if_the_job_is_cancelled(config, slices_before_the_end):
    def started():
        machine = machine_for(config, "x25519")
        return machine, *start(machine, "pbc_sha256", bytes(32), TEXT, len(TEXT))

    slices = len(run_all(started()[0]))
    machine, job, _ = started()
    for _ in range(slices - slices_before_the_end):
        machine.call("pbc_job_run_slice")
    machine.call("pbc_job_cancel", job)
    assert status_of(machine, job) == (Status.CANCELLED if slices_before_the_end else Status.OK)
    size = machine.call("pbc_job_stack_size")
    for _ in range(2):
        assert machine.read(machine.symbols["pbc_workspace"], size) == b"\x5a\xa5" * (size // 2)
        _, placed = start(machine, "pbc_sha256", bytes(32), TEXT, len(TEXT))
        run_all(machine)
        assert machine.read(placed[0], 32) == hashlib.sha256(TEXT).digest()


@pytest.mark.parametrize(
    ("curve", "ecc", "cycles", "message"),
    [
        ("bn254", "p256", 7999, "from 8000 to"),
        ("bls12-381", "p256", 24999, "from 25000 on"),
        ("bn254", "k283", 8000, "from 25000 on"),
    ],
)
def test_a_slice_that_cannot_be_kept_is_refused(tmp_path, curve, ecc, cycles, message):
    variables = [f"PBC_PAIRING_CURVE={curve}", f"PBC_ECC_CURVE={ecc}", f"PBC_SLICE_CYCLES={cycles}"]
    with pytest.raises(UserError, match=message):
        build.make_in(tmp_path, "pbc-slice.c.o", variables)
