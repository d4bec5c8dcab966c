"""pbc-lib/generated/avr. arch/avr/port.mk picks the files that a build needs."""

from collections.abc import Iterator

from pbctool.curves.binary_field import FIELDS
from pbctool.curves.koblitz.curves import NANO160
from pbctool.curves.ordinary.parameters import PARAMETERS

from pbcdev.generate.avr import binary_fields, block_comb, hybrid, prime_fields
from pbcdev.generate.folder import Folder

BLOCK_COMB = "pbc_gf2_239_poly_mul_vartime"


def folders() -> Iterator[Folder]:
    files = {
        hybrid.MACROS_FILE: hybrid.macros(),
        "pbc-avr-products.S": hybrid.source(),
        "pbc-avr-fst4.S": prime_fields.pairing_source(PARAMETERS["fst4"].p),
        "pbc-avr-nano160.S": prime_fields.ecc_source(NANO160.p),
        "pbc-avr-gf2-tables.S": binary_fields.tables(),
        # K-163 takes no square roots.
        "pbc-avr-k163.S": binary_fields.source(FIELDS[163], has_square_root=False),
        "pbc-avr-ss239.S": binary_fields.source(FIELDS[239], has_square_root=True)
        + block_comb.source(BLOCK_COMB, FIELDS[239].size),
        "pbc-avr-ss271.S": binary_fields.source(FIELDS[271], has_square_root=True),
    }
    yield Folder("avr", "ATmega128", files)
