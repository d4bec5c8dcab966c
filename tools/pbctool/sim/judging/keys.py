"""Checks the keys in a run's log with the host's own arithmetic, and follows which links have one."""

import random
from collections import defaultdict
from dataclasses import dataclass

from pbctool.keys import session
from pbctool.schemes.interface import Identity, Issuer, SecretFinder
from pbctool.sim.judging.boots import ends_sessions
from pbctool.sim.keyed_links import KEY_LINE, UNKEYED_LINE, KeyedLinks, Link, link_of
from pbctool.sim.lines import Line
from pbctool.sim.membership import voids_keys
from pbctool.sim.scenario import Scenario

# All motes of a role run the same code, so a sample of this size misses a fault that spoils
# 3% of the links in about 1 run of 440.
MOST_RECOMPUTED_LINKS = 200
SAMPLE_WARNING = (
    f"Over {MOST_RECOMPUTED_LINKS} links had keys, so the host recomputed those of {MOST_RECOMPUTED_LINKS} "
    "links that the seed picked. On the others it only checked that both ends logged the same fingerprint."
)

# The nonces of a link's lower and higher mote.
Handshake = tuple[str, str]
# The fingerprints that were logged for each.
Claims = dict[Handshake, list[str]]


@dataclass(frozen=True)
class Verdict:
    links: KeyedLinks  # without revoked motes, and links that ever had a wrong key
    mismatches: int
    recomputed: int  # links
    compared: int  # links on which only the two ends vouch for each other


def _claims(scenario: Scenario, numbers: dict[str, int], lines: list[Line]) -> dict[Link, Claims]:
    expected = {link_of(*link) for link in scenario.links}
    claims: defaultdict[Link, Claims] = defaultdict(dict)
    for line in lines:
        if match := KEY_LINE.search(line.text):
            address, own_nonce, peer_nonce, fingerprint = match.groups()
            if (link := link_of(line.mote, numbers.get(address, 0))) in expected:
                nonces = (own_nonce, peer_nonce) if line.mote == link[0] else (peer_nonce, own_nonce)
                claims[link].setdefault(nonces, []).append(fingerprint)
    return claims


def _wrong_by_the_host(find_secret: SecretFinder, ends: list[Identity], claims: Claims) -> int:
    wrong = 0
    for handshake, fingerprints in claims.items():
        nonces = dict(zip(ends, map(bytes.fromhex, handshake), strict=True))
        secret = find_secret(nonces)
        right = session.fingerprint(session.session_key(secret, nonces)).hex() if secret else None
        wrong += sum(fingerprint != right for fingerprint in fingerprints)
    return wrong


def _follow(links: KeyedLinks, numbers: dict[str, int], lines: list[Line]) -> None:
    for line in lines:
        if match := KEY_LINE.search(line.text):
            links.hold(line.time_s, line.mote, numbers.get(match[1], 0), match[4])
        elif match := UNKEYED_LINE.search(line.text):
            links.hold(line.time_s, line.mote, numbers.get(match[1], 0), "")
        if ends_sessions(line) or voids_keys(line):
            links.reset(line.time_s, line.mote)


def check_keys(
    scenario: Scenario, issuer: Issuer, identities: dict[int, Identity], lines: list[Line]
) -> Verdict:
    """A right key that only one end got is no mismatch, but it keys no link."""
    numbers = {identities[mote].address.hex(): mote for mote in scenario.positions}
    claims = _claims(scenario, numbers, lines)
    find_secret = issuer.secret_finder(
        (identities[line.mote], line.text) for line in lines if line.mote in identities
    )
    draw = random.Random(f"{scenario.seed} links to recompute").random
    sample = sorted(sorted(claims), key=lambda _: draw())[:MOST_RECOMPUTED_LINKS]
    wrong = {link: sum(len(set(said)) - 1 for said in each.values()) for link, each in claims.items()}
    for link in sample:
        wrong[link] = _wrong_by_the_host(find_secret, [identities[mote] for mote in link], claims[link])
    links = KeyedLinks(
        scenario.honest_motes, (link for link in scenario.honest_links if wrong.get(link_of(*link)) == 0)
    )
    _follow(links, numbers, lines)
    return Verdict(links, sum(wrong.values()), len(sample), len(claims) - len(sample))
