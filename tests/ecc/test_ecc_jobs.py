"""The ECC calls as jobs."""

from support.builds import each
from support.ecc import ECC_BUILDS, KOBLITZ_ON_CHIPS, NANO_ON_CHIP, Ecc, long_calls
from support.jobs import check_as_job


@each(ECC_BUILDS, KOBLITZ_ON_CHIPS, [NANO_ON_CHIP])
def test_each_long_call_gives_the_blocking_result_within_the_slice_limit(config):
    for call in long_calls(Ecc(config)):
        check_as_job(lambda: Ecc(config).machine, *call)
