"""The session keys of docs/protocol.md, as the holder of the master key can work them out."""

from cryptography.hazmat.primitives.ciphers.algorithms import AES
from cryptography.hazmat.primitives.cmac import CMAC

from pbctool.schemes.interface import Identity


def cmac(key: bytes, message: bytes) -> bytes:
    mac = CMAC(AES(key))
    mac.update(message)
    return mac.finalize()


def session_key(pair_secret: bytes, nonces: dict[Identity, bytes]) -> bytes:
    low, high = sorted(nonces, key=bytes)
    return cmac(pair_secret[:16], b"\x01" + bytes(low) + bytes(high) + nonces[low] + nonces[high])


def fingerprint(key: bytes) -> bytes:
    return cmac(key, b"\x05")[:8]
