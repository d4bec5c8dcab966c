"""Each curve's folder, and the products of its size."""

from collections.abc import Iterator

from pbctool.curves.tower.curves import CURVES

from pbcdev.generate import products
from pbcdev.generate.folder import Folder
from pbcdev.generate.modulus import word_count
from pbcdev.generate.tower import constants, hash_constants, kernels


def folders() -> Iterator[Folder]:
    for curve in CURVES.values():
        words = word_count(curve.p)
        files = {
            "pbc-parameters.h": constants.header(curve),
            "pbc-constants.c": constants.source(curve),
            "pbc-lines-constants.c": constants.lines_source(curve),
            "pbc-multiples.c": constants.multiples_source(curve),
            "pbc-kernels.S": kernels.source(curve.p, words, curve.xi_real),
        }
        if curve.is_bls:
            files["pbc-hash-constants.c"] = hash_constants.source(curve)
        yield Folder(curve.key, curve.name, files)
        # The other curves' primes have these sizes too.
        yield Folder(
            "products", f"{16 * words} bits", {f"pbc-products-{16 * words}.S": products.source(words)}
        )
