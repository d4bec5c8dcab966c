"""Which links are keyed as a run goes on, and the islands that they make. control.js does the same."""

import re
from collections import deque
from collections.abc import Iterable, Mapping

# The last word is there so that a line that was cut off does not match.
KEY_LINE = re.compile(
    r"\[PBC\] key v=1 peer=(\w{16}) own_nonce=(\w{16}) peer_nonce=(\w{16}) fingerprint=(\w{16}) "
)
UNKEYED_LINE = re.compile(r"\[PBC\] unkeyed v=1 peer=(\w{16}) ")

Link = tuple[int, int]  # the lower id first


def link_of(one: int, other: int) -> Link:
    return min(one, other), max(one, other)


def parts_of(neighbours: Mapping[int, Iterable[int]]) -> list[list[int]]:
    """The groups of motes that no link joins: the largest first, and equal ones by their lowest id."""
    parts: list[list[int]] = []
    seen: set[int] = set()
    for first in sorted(neighbours):
        if first in seen:
            continue
        seen.add(first)
        part = [first]
        for mote in part:
            fresh = [other for other in neighbours[mote] if other not in seen]
            seen.update(fresh)
            part += fresh
        parts.append(sorted(part))
    return sorted(parts, key=len, reverse=True)


class KeyedLinks:
    """A link is keyed while its two ends hold the same key."""

    def __init__(self, motes: Iterable[int], links: Iterable[Link]) -> None:
        self._possible = {link_of(*link) for link in links}
        self._peers: dict[int, set[int]] = {mote: set() for mote in motes}
        self._fingerprints: dict[int, dict[int, str]] = {mote: {} for mote in self._peers}
        self.keyed_at: dict[Link, float] = {}
        # Since either end was last reset. A later key, or the loss of this one, does not change it.
        self.first_keyed_at: dict[Link, float] = {}
        self.island_count = len(self._peers)
        self.connected_at: float | None = None
        # After each change: its time, and the numbers of keyed links and of islands.
        self.history: list[tuple[float, int, int]] = []

    @property
    def is_complete(self) -> bool:
        return 0 < len(self.keyed_at) == len(self._possible)

    def islands(self) -> list[list[int]]:
        return parts_of(self._peers)

    def hold(self, time_s: float, own: int, peer: int, fingerprint: str) -> None:
        """From now on, own has this key for peer. An empty fingerprint is no key."""
        if (link := link_of(own, peer)) not in self._possible:
            return
        self._fingerprints[own][peer] = fingerprint
        is_keyed = bool(fingerprint) and fingerprint == self._fingerprints[peer].get(own)
        if is_keyed == (link in self.keyed_at):
            return
        if is_keyed:
            self.island_count -= not self._are_joined(own, peer)
            self.keyed_at[link] = time_s
            self.first_keyed_at.setdefault(link, time_s)
        else:
            del self.keyed_at[link]
        self._peers[own] ^= {peer}
        self._peers[peer] ^= {own}
        if not is_keyed:
            self.island_count += not self._are_joined(own, peer)
        if self.island_count > 1:
            self.connected_at = None
        elif self.connected_at is None:
            self.connected_at = time_s
        self.history.append((time_s, len(self.keyed_at), self.island_count))

    def reset(self, time_s: float, mote: int) -> None:
        for peer in list(self._fingerprints.get(mote, ())):
            self.hold(time_s, mote, peer, "")
            self.first_keyed_at.pop(link_of(mote, peer), None)

    def _are_joined(self, one: int, other: int) -> bool:
        """Searches from both in turn, which stops at a short detour or at the end of the smaller island."""
        origins = {one: one, other: other}
        queues = {one: deque([one]), other: deque([other])}
        while all(queues.values()):
            for origin, queue in queues.items():
                for peer in self._peers[queue.popleft()]:
                    if peer not in origins:
                        origins[peer] = origin
                        queue.append(peer)
                    elif origins[peer] != origin:
                        return True
        return False
