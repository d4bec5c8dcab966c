"""The tests that "make check" runs: some of every layer, in about 100 s of CPU time with an empty build/.

They need the host's gcc and make, and no other program. Each further build costs about 5 s.
"""

from fnmatch import fnmatchcase

import pytest

# A test that takes a config runs on these builds alone.
BUILDS = """
    host-bn254-p256-small
    host-bn254-p256-small-PBC_LINK_SECURITY_1
    host-bn158-secp160r1-small-PBC_KEYING_ecmqv
    host-bn158-k163-small-PBC_KEYING_ecmqv
    host-bls12-381-p256-fast
    host-ss239-small-lean
    host-mnt4-small-lean
""".split()  # noqa: SIM905

# FILE or FILE::TEST. A * matches anything.
TESTS = """
    style/*
    curves/*
    library/test_kernels.py
    library/test_hashes.py
    library/test_cipher.py
    library/test_jobs.py
    library/test_encodings.py::test_pinned_*
    library/test_pairing.py::test_check_values
    library/test_sok.py::test_pinned_*
    library/test_bls_signatures.py::test_both_ways_with_blst
    ecc/test_fields.py
    ecc/test_points.py::test_scalars_at_the_edges
    ecc/test_points.py::test_every_call_refuses_*
    ecc/test_signatures.py
    ecc/test_ecc_jobs.py
    research/test_supersingular.py::test_pinned_*
    research/test_ordinary.py::test_pinned_*
    research/test_claims.py
    keying/test_handshake.py
    keying/test_certificates.py
    keying/test_ecmqv.py::test_both_sides_*
    keying/test_ecmqv.py::test_a_reboot_*
    keying/test_life_cycle.py::test_a_revocation_*
    keying/test_life_cycle.py::test_rekeying_*
    keying/test_link_security.py
    keying/test_sealing.py
    keying/test_storage.py
    oscore/test_refusals.py
    scheduler/*
    engine/test_medium.py
    tool/test_keys.py
    tool/test_authority.py::test_the_frozen_*
    tool/test_flash.py::test_intel_hex
    tool/test_mote_lists.py::test_every_*
    tool/test_fleet.py::test_the_frozen_*
    tool/test_logs.py
    tool/test_log_forms.py
    tool/test_energy_accounts.py
    tool/test_scenarios.py::test_the_*
    tool/test_topologies.py
    tool/test_sweep.py::test_the_*
    tool/test_sweep.py::test_results_keep_*
    tool/test_report.py::test_the_*
    tool/test_report.py::test_a_logs_page_*
    tool/test_manual.py
""".split()  # noqa: SIM905

SLOW_MARKERS = {"msp430", "arm", "avr", "contiki", "cooja"}
# The entries above that chose no test, for tests/style/test_quick.py.
UNUSED_ENTRIES = pytest.StashKey[list[str]]()


def entries_that_choose(item):
    if SLOW_MARKERS & {marker.name for marker in item.iter_markers()}:
        return []
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    builds = [str(parameters["config"])] if "config" in parameters else []
    file, _, test = item.nodeid.removeprefix("tests/").partition("[")[0].partition("::")
    entries = [entry for entry in TESTS if fnmatchcase(f"{file}::{test}" if "::" in entry else file, entry)]
    return entries + builds if entries and set(builds) <= set(BUILDS) else []


def mark_quick(config, items):
    used = set()
    for item in items:
        if entries := entries_that_choose(item):
            item.add_marker(pytest.mark.quick)
            used.update(entries)
    config.stash[UNUSED_ENTRIES] = [entry for entry in BUILDS + TESTS if entry not in used]
