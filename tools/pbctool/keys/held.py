"""The file of a server's key, and a mote's file as the key that it holds."""

from pathlib import Path

from pbctool.curves.registry import PAIRING_CURVES
from pbctool.errors import UserError
from pbctool.keys import files
from pbctool.schemes.peer import Peer
from pbctool.schemes.sok import SOK, HeldKey, check_private_key


def write_named(path: Path, key: HeldKey) -> None:
    fields = {
        "curve": key.curve.key,
        "simulated": key.simulated,
        "domain": key.domain.hex(),
        "name": key.holder.name,
        "generation": key.holder.generation,
        "key": key.private_key.hex(),
    }
    files.write_fields(path, files.NAMED, fields)


def _of_mote(path: Path) -> HeldKey:
    record = files.read_node(path)
    if record.scheme != SOK:
        raise UserError(
            f"{path} holds {record.scheme.name.upper()} keys, which need a handshake. "
            "Keys with no message need SOK: see pbctool kgc."
        )
    who, curve = record.identity, PAIRING_CURVES[record.curve.key]
    return HeldKey(curve, record.simulated, who.domain, Peer(who.address, who.generation), record.private_key)


def read_held(path: Path) -> HeldKey:
    fields = files.read_fields(path, files.NAMED, files.NODE)
    if fields["format"] == files.NODE:
        return _of_mote(path)
    if fields["curve"] not in PAIRING_CURVES:
        raise UserError(f"{path} is for the curve {fields['curve']}, which needs a later pbctool.")
    try:
        curve, holder = PAIRING_CURVES[fields["curve"]], Peer.named(fields["name"], fields["generation"])
        domain, private_key = bytes.fromhex(fields["domain"]), bytes.fromhex(fields["key"])
        key = HeldKey(curve, fields["simulated"], domain, holder, private_key)
        check_private_key(curve, private_key, key.identity)
    except ValueError as error:
        raise UserError(f"{path} is damaged: {error}.") from None
    return key
