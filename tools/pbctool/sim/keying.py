"""Who issues a scenario's keys, and how the host works out each link's secret for itself."""

import functools
import re
from collections.abc import Callable

from pbctool.curves.ec.curves import EccCurve
from pbctool.curves.ec.standard import PrivateKey
from pbctool.keys.authority import Authority, new_key
from pbctool.keys.centre import MasterKey
from pbctool.keys.records import Identity, KeyRecord
from pbctool.schemes import ecmqv as mqv
from pbctool.schemes import sok
from pbctool.sim.cooja import Line
from pbctool.sim.scenario import Scenario

EPHEMERAL_LINE = re.compile(r"\[PBC\] ephemeral v=1 own_nonce=([0-9a-f]{16}) private_key=([0-9a-f]+) ")

# From the nonce of each end of a handshake. None if the log does not hold enough.
SecretFinder = Callable[[dict[Identity, bytes]], bytes | None]


class SimulatedAuthority:
    """Unlike a real one, it knows the motes' private keys."""

    def __init__(self, curve: EccCurve, seed: int) -> None:
        self.curve, self._seed = curve, seed
        self.authority = Authority.create(new_key(curve, seed, "ca key"), seed)

    def static_key(self, address: bytes) -> PrivateKey:
        return new_key(self.curve, self._seed, f"static key {address.hex()}")

    def issue(self, address: bytes, generation: int = 0) -> KeyRecord:
        return self.authority.issue(address, self.static_key(address), generation)


Issuer = MasterKey | SimulatedAuthority


def issuer_for(scenario: Scenario, stranger: int = 0) -> Issuer:
    """Each stranger has a key domain of its own, from a seed that no scenario can have."""
    seed = scenario.seed + (stranger << 32)
    if isinstance(scenario.curve, EccCurve):
        return SimulatedAuthority(scenario.curve, seed)
    return MasterKey.create(scenario.curve, seed)


def secret_finder(issuer: Issuer, identities: dict[int, Identity], lines: list[Line]) -> SecretFinder:
    if isinstance(issuer, MasterKey):
        pair_secret = functools.cache(functools.partial(sok.pair_secret, issuer.curve, issuer.secret))
        return lambda nonces: pair_secret(*sorted(map(bytes, nonces)))

    disclosed = {
        (identities[line.mote], bytes.fromhex(match[1])): PrivateKey(issuer.curve, int(match[2], 16))
        for line in lines
        if (match := EPHEMERAL_LINE.search(line.text)) and 0 < int(match[2], 16) < issuer.curve.n
    }

    def link_secret(nonces: dict[Identity, bytes]) -> bytes | None:
        if not nonces.items() <= disclosed.keys():
            return None
        return mqv.link_secret(
            *(
                mqv.Party(bytes(who), issuer.static_key(who.address), disclosed[who, nonces[who]])
                for who in nonces
            )
        )

    return link_secret
