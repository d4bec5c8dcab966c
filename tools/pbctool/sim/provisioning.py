"""Issues a simulation's keys, and writes each mote's image with them in it."""

from pathlib import Path

from pbctool.curves.ec.standard import PrivateKey
from pbctool.keys import files
from pbctool.keys.image import Image
from pbctool.schemes.interface import Issuer, KeyRecord
from pbctool.schemes.randomness import new_key, simulated_bytes
from pbctool.sim.engine import Firmware, MoteKeys
from pbctool.sim.scenario import Scenario


def issuer_for(scenario: Scenario, stranger: int = 0) -> Issuer:
    """Each stranger has a key domain of its own, from a seed that no scenario can have."""
    return scenario.scheme.simulated_issuer(scenario.curve, scenario.seed + (stranger << 32))


def _seed_of(scenario: Scenario, mote: int) -> bytes:
    return simulated_bytes(scenario.seed, f"mote {mote}", 32)


def issue_keys(scenario: Scenario, addresses: dict[int, bytes]) -> dict[int, MoteKeys]:
    issuer = issuer_for(scenario)
    return {
        n: MoteKeys(
            (issuer if n in scenario.positions else issuer_for(scenario, n)).issue(addresses[n]),
            _seed_of(scenario, n),
        )
        for n in scenario.motes_with_keys
    }


def _write_key_files(
    scenario: Scenario, mote: int, blank: Image, record: KeyRecord | None, folder: Path
) -> PrivateKey | None:
    """Returns the mote's signing key, if its firmware asks for one."""
    if record:
        key_path = folder / f"simulated-{mote}.key"
        key_path.unlink(missing_ok=True)
        files.write_node(key_path, record)
    if not blank.signing_curve:
        return None
    signing_key = new_key(blank.signing_curve, scenario.seed, f"signing key {mote}")
    (folder / f"signing-{mote}.pem").write_bytes(signing_key.public.pem())
    return signing_key


def write_image(scenario: Scenario, mote: int, image: bytes, record: KeyRecord | None, folder: Path) -> Path:
    """A firmware with the library alone takes no record, but still needs its seed."""
    folder.mkdir(exist_ok=True)
    path = folder / f"mote-{mote}.{scenario.platform_of(mote).name}"
    path.write_bytes(image)
    blank = Image(path)
    signing_key = _write_key_files(scenario, mote, blank, record, folder)
    path.write_bytes(blank.provisioned(record, _seed_of(scenario, mote), signing_key))
    return path


def fill_eeproms(
    scenario: Scenario, libraries: dict[int, Path], keys: dict[int, MoteKeys]
) -> dict[int, bytes]:
    """For native motes, which share their libraries. The key files go beside those."""
    blanks, eeproms = {path: Image(path) for path in set(libraries.values())}, {}
    for mote, path in libraries.items():
        record = keys[mote].record if mote in keys else None
        signing_key = _write_key_files(scenario, mote, blanks[path], record, path.parent)
        eeproms[mote] = blanks[path].eeprom(record, _seed_of(scenario, mote), signing_key)
    return eeproms


def provision(
    scenario: Scenario, firmware: Firmware, keys: dict[int, MoteKeys], folder: Path
) -> dict[int, Path]:
    return {
        n: write_image(scenario, n, firmware.image_of(n), each.record, folder) for n, each in keys.items()
    }
