"""How well a run's keyed links held the network together."""

from pbctool.energy.report import Json
from pbctool.sim.keyed_links import KeyedLinks
from pbctool.sim.lines import Line

SHUT_OUT = "[PBC] shut_out v=1"


def describe(links: KeyedLinks, lines: list[Line], motes: list[Json], revoked: list[int]) -> Json:
    """The report's keys. It also tells each of the motes' rows its island, of which the largest is 1."""
    islands = links.islands() + [[mote] for mote in sorted(revoked)]
    island_of = {mote: number for number, island in enumerate(islands, 1) for mote in island}
    shut_out = {line.mote for line in lines if SHUT_OUT in line.text} & island_of.keys()
    for row in motes:
        row |= {"island": island_of[row["id"]], "shut_out": row["id"] in shut_out}
    return {
        "islands": len(islands),
        "connected_s": links.connected_at,
        "island_motes": islands,
        "shut_out": sorted(shut_out),
        "history": [list(change) for change in links.history],
    }
