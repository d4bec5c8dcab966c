"""The keying service's lines for one boot of a mote, as os-extensions/keying prints them."""

from collections import Counter, deque

from pbctool.energy.log import PHASE_FIELDS
from pbctool.sim.embedded.clock import SECOND

ENERGEST_HZ = 32768
STALE = 35  # PBC_ERR_STALE
COUNTER_LIMIT = 0xFFFF
# enum pbc_link_event, whose next value is PBC_SHUT_OUT.
REASONS = "dropped", "expired", "revoked"
SHUT_OUT_ADVICE = "(motes in range cannot be joined; raise PBC_MAX_NEIGHBORS)"


class ServiceLog:
    def __init__(self, address: bytes, shows_keys: bool) -> None:
        self.unprinted: deque[str] = deque()
        self.is_energy_due = False
        self._address, self._shows_keys = address, shows_keys
        self._counts = Counter({"handshakes": 0, "computations": 0})
        self._energy_lines = 0

    def _add(self, kind: str, words: str) -> None:
        self.unprinted.append(f"[PBC] {kind} v=1 {words}")

    def _count(self, name: str) -> int:
        self._counts[name] = min(self._counts[name] + 1, COUNTER_LIMIT)
        return self._counts[name]

    def status(self, status: int) -> None:
        words = f"status={status} address={self._address.hex()}"
        self._add(*(("stopped", words) if status else ("ready", f"{words} (simulation keys)")))

    def computing(self) -> None:
        self._count("computations")

    def key(self, peer: bytes, own_nonce: bytes, peer_nonce: bytes, fingerprint: bytes, stack: str) -> None:
        nonces = f"own_nonce={own_nonce.hex()} peer_nonce={peer_nonce.hex()}"
        self._add("key", f"peer={peer.hex()} {nonces} fingerprint={fingerprint.hex()} stack={stack}")
        self._count("handshakes")
        self.is_energy_due = True

    def link_event(self, event: int, peer: bytes) -> None:
        if event < len(REASONS):
            self._add("unkeyed", f"peer={peer.hex()} reason={REASONS[event]}")
        else:
            self._add("shut_out", SHUT_OUT_ADVICE)

    def ephemeral(self, own_nonce: bytes, private_key: bytes) -> None:
        self._add(
            "ephemeral", f"own_nonce={own_nonce.hex()} private_key={private_key.hex()} (simulation keys)"
        )

    def secret(self, kind: str, key: bytes) -> None:
        if self._shows_keys:
            self._add("secret", f"{kind}={key.hex()} (debugging build)")

    def refused(self, status: int, peer: bytes) -> None:
        """Late duplicates are normal. The rest are logged ever more rarely."""
        if self._count(f"refused.{status}").bit_count() == 1 and status != STALE:
            self._add("refused", f"status={status} peer={peer.hex()}")

    def energy(self, times: dict[str, int]) -> str:
        """Returns the line, which holds only for this moment. The counters' line follows in its turn."""
        self.is_energy_due = False
        counts = " ".join(f"{name}={count}" for name, count in self._counts.items())
        self._add("counters", f"{counts} end")
        ticks = " ".join(f"{name}={times[name] * ENERGEST_HZ // SECOND}" for name in PHASE_FIELDS)
        self._energy_lines += 1
        return f"[PBC] energy v=1 n={self._energy_lines - 1} hz={ENERGEST_HZ} {ticks} end"
