"""Issues a simulation's keys, and writes each mote's image with them in it."""

from pathlib import Path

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


def write_image(scenario: Scenario, mote: int, image: bytes, record: KeyRecord | None, folder: Path) -> Path:
    """A firmware with the library alone takes no record, but still needs its seed."""
    folder.mkdir(exist_ok=True)
    path = folder / f"mote-{mote}.{scenario.platform_of(mote).name}"
    path.write_bytes(image)
    blank = Image(path)
    if record:
        key_path = folder / f"simulated-{mote}.key"
        key_path.unlink(missing_ok=True)
        files.write_node(key_path, record)
    signing_key = None
    if blank.signing_curve:
        signing_key = new_key(blank.signing_curve, scenario.seed, f"signing key {mote}")
        (folder / f"signing-{mote}.pem").write_bytes(signing_key.public.pem())
    path.write_bytes(blank.provisioned(record, _seed_of(scenario, mote), signing_key))
    return path


def provision(
    scenario: Scenario, firmware: Firmware, keys: dict[int, MoteKeys], folder: Path
) -> dict[int, Path]:
    return {
        n: write_image(scenario, n, firmware.image_of(n), each.record, folder) for n, each in keys.items()
    }
