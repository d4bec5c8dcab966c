"""The papers' claims, each as two rows to compare, and the verdicts that the benchmark gives them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pbctool.energy.platforms import PLATFORMS, Platform

from pbcdev.bench.row import Result
from pbcdev.bench.tables import MARKS, published, table

Key = tuple[str, str]  # a row's id, and a core

# A smaller saving is a tie, and one below this share of the paper's holds only "by less".
TIE, CLOSE = 0.005, 2 / 3
NOT_MEASURED = "not measured"


@dataclass(frozen=True)
class Claim:
    """That one row is faster than the other. If both have published figures, it is what those say."""

    one: Key
    other: Key


def _on(core: str, *pairs: tuple[str, str]) -> list[Claim]:
    return [Claim((one, core), (other, core)) for one, other in pairs]


def _between(core: str, other: str) -> list[Claim]:
    kernels = "int-mul-160", "int-mul-256", "redc-bn254"
    protocols = "sok-hash-g1-bn254-no-table", "ecdsa-verify-p256", "ecmqv-secp160r1", "ecmqv-p256"
    return [Claim((row, core), (row, other)) for row in (*kernels, "pairing-bn254", *protocols)]


_FIXED_POINT = "base-mul-k163", "base-mul-nano160"
_PAIRING = "pairing-ss271", "pairing-fst4"

# By the name of each table's marker.
CLAIMS = {
    "products": _on(
        "msp430",
        ("int-mul-comba-160", "int-mul-hybrid-160"),
        ("int-mul-comba-160", "int-mul-comba-no-mac-160"),
        ("int-mul-hybrid-160", "int-mul-comba-no-mac-160"),
        ("int-mul-karatsuba-256", "int-mul-comba-256"),
    ),
    "languages": _on(
        "msp430",
        ("int-mul-160", "int-mul-c-160"),
        ("int-mul-256", "int-mul-c-256"),
        ("redc-bn158", "redc-c-bn158"),
        ("redc-bn254", "redc-c-bn254"),
        ("pairing-bn254", "pairing-c-bn254"),
        ("poly-mul-271", "poly-mul-c-271"),
        ("pairing-ss271", "pairing-c-ss271"),
    ),
    "reductions": _on(
        "msp430",
        ("redc-bn158", "redc-dense-160"),
        ("redc-bn254", "redc-dense-256"),
        ("redc-bn254", "barrett-256"),
    ),
    "pairings": _on(
        "msp430",
        ("pairing-bn254", "pairing-eager-bn254"),
        ("pairing-bn254", "pairing-uncompressed-bn254"),
        ("pairing-bn158", "pairing-uncompressed-bn158"),
        ("pairing-xate-bn254", "pairing-rate-bn254"),
        ("pairing-mnt4", "pairing-mnt6"),
    ),
    "multiples": [
        claim
        for key in ("secp160r1", "p256")
        for claim in _on(
            "msp430",
            (f"point-mul-vartime-{key}", f"point-mul-vartime-bitwise-{key}"),
            (f"point-mul-vartime-{key}", f"point-mul-ladder-{key}"),
            (f"point-mul-{key}", f"point-mul-ladder-{key}"),
        )
    ],
    "processors": _between("msp430x", "msp430") + _between("mpy32", "msp430x"),
    "fields": [
        *_on(
            "msp430",
            *(
                (f"{operation}-{binary}", f"{operation}-{prime}")
                for binary, prime in (("k163", "secp160k1"), ("k283", "secp256k1"))
                for operation in ("ecdsa-sign", "ecdsa-verify", "ecmqv")
            ),
            ("pairing-ss353", "pairing-bn158"),
            ("sok-ss353", "sok-hash-g1-bn158-no-table"),
            _FIXED_POINT,
            _PAIRING,
        ),
        *_on("avr", _FIXED_POINT, _PAIRING),
    ],
}

ENERGY_ROWS = (
    *("base-mul-nano160", "base-mul-k163", "ecmqv-secp160r1", "ecmqv-k163", "ecmqv-p256", "ecmqv-k283"),
    *(
        "pairing-fst4",
        "pairing-ss271",
        "pairing-ss353",
        "pairing-bn158",
        "pairing-bn254",
        "sok-hash-g1-bn254-no-table",
    ),
)
# Measured on a Sky by NanoECC's authors. Our currents confirm one if they come within this share of it.
PUBLISHED_MILLIJOULES, ENERGY_TOLERANCE = {"pairing-fst4": 130.49}, 0.1


def verdict(saving: float, theirs: float | None) -> str:
    def winner(share: float) -> int:
        return (share >= TIE) - (share <= -TIE)

    if winner(saving) != (1 if theirs is None else winner(theirs)):
        return "does not hold"
    return "holds, by less" if theirs and winner(theirs) and saving / theirs < CLOSE else "holds"


def _claims_table(claims: Sequence[Claim], cycles: Mapping[Key, int]) -> list[str]:
    papers, rows = published(), []
    for claim in claims:
        sides, theirs, stated = (claim.one, claim.other), None, ""
        if all(side in papers for side in sides):
            theirs = 1 - papers[claim.one][0] / papers[claim.other][0]
            stated = f"{theirs:.1%}" + "".join(dict.fromkeys(MARKS[papers[side][1]] for side in sides))
        outcome, ours = NOT_MEASURED, ""
        if all(side in cycles for side in sides):
            saving = 1 - cycles[claim.one] / cycles[claim.other]
            outcome, ours = verdict(saving, theirs), f"{saving:.1%}"
        names, cores = (" against ".join(dict.fromkeys(each)) for each in zip(*sides, strict=True))
        rows.append([names, cores, outcome, ours, stated])
    return table(["Rows", "Core", "Verdict"], ["Our saving", "Published saving"], rows)


def _millijoules(platform: Platform, cycles: int) -> float:
    return platform.millijoules({"cpu": cycles / platform.clock_hz})["total"]


def _energy_table(cycles: Mapping[Key, int]) -> list[str]:
    def cell(row: str, platform: Platform) -> str:
        count = cycles.get((row, platform.core))
        return f"{_millijoules(platform, count):,.1f}" if count else ""

    heads = [
        f"{mote.name}: {mote.milliamps['cpu']:g} mA, {mote.clock_hz / 1e6:g} MHz, {mote.volts:g} V"
        for mote in PLATFORMS.values()
    ]
    rows = ([row, *(cell(row, mote) for mote in PLATFORMS.values())] for row in ENERGY_ROWS)
    return table(["Operation"], heads, rows)


def _currents_table() -> list[str]:
    rows = []
    for row, theirs in PUBLISHED_MILLIJOULES.items():
        count, paper = published()[row, "msp430"]
        modelled = _millijoules(PLATFORMS["sky"], count)
        outcome = "holds" if abs(modelled / theirs - 1) <= ENERGY_TOLERANCE else "does not hold"
        rows.append([row, outcome, f"{modelled:.1f}", f"{theirs:.1f}{MARKS[paper]}"])
    return table(["Operation", "Verdict"], ["Published cycles at our current", "Published energy"], rows)


def tables(results: Sequence[Result]) -> dict[str, list[str]]:
    cycles = {(result.id, result.core): result.cycles for result in results}
    verdicts = {name: _claims_table(claims, cycles) for name, claims in CLAIMS.items()}
    return verdicts | {"energies": _energy_table(cycles), "currents": _currents_table()}
