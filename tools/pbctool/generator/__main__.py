from pathlib import Path

from pbctool.bn.curves import CURVES
from pbctool.ec.curves import ECC_CURVES
from pbctool.generator import constants, ecc_constants, ecc_kernels, kernels, products
from pbctool.generator.modulus import word_count
from pbctool.paths import LIBRARY


def generated_files() -> dict[Path, str]:
    files = {}

    def add(folder: str, subject: str, sources: dict[str, list[str]]) -> None:
        banner = f'/* {subject}. Written by "make generate": change tools/pbctool/generator instead. */'
        for name, lines in sources.items():
            files[LIBRARY / "generated" / folder / name] = "\n".join([banner, *lines, ""])

    for curve in CURVES.values():
        sources = {
            "pbc-parameters.h": constants.header(curve),
            "pbc-constants.c": constants.source(curve),
            "pbc-multiples.c": constants.multiples_source(curve),
            "pbc-kernels.S": kernels.source(curve.p, word_count(curve.p), curve.xi_real),
        }
        add(curve.key, curve.name, sources)
    for ecc in ECC_CURVES.values():
        sources = {
            "pbc-ecc-parameters.h": ecc_constants.header(ecc),
            "pbc-ecc-constants.c": ecc_constants.source(ecc),
            "pbc-ecc-kernels.S": ecc_kernels.source(ecc.p, word_count(ecc.p)),
        }
        add(ecc.key, ecc.name, sources)
    primes = [curve.p for curve in CURVES.values()] + [ecc.p for ecc in ECC_CURVES.values()]
    for words in set(map(word_count, primes)):
        add("products", f"{16 * words} bits", {f"pbc-products-{16 * words}.S": products.source(words)})
    return files


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
