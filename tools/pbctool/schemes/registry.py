"""Every scheme that PBC_KEYING can select."""

from pbctool.schemes.ecmqv import ECMQV
from pbctool.schemes.interface import Scheme
from pbctool.schemes.sok import SOK

SCHEMES: dict[str, Scheme] = {scheme.name: scheme for scheme in (SOK, ECMQV)}
DEFAULT_SCHEME: Scheme = SOK


def scheme_with_id(scheme_id: int) -> Scheme:
    for scheme in SCHEMES.values():
        if scheme.id == scheme_id:
            return scheme
    raise ValueError(f"its scheme id, {scheme_id}, is unknown to this pbctool")
