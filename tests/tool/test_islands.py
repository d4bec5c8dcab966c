"""Motes that start one after another, the goal of one island, and links that come and go."""

import csv
import itertools
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.results import files, wording
from pbctool.sim import scenario
from pbctool.sim.embedded.clock import SECOND
from pbctool.sim.embedded.ending import Ending
from pbctool.sim.judging.keys import MOST_RECOMPUTED_LINKS
from pbctool.sim.keyed_links import KeyedLinks
from support.networks import Log, planned

ROOM = {"kind": "line", "motes": 4, "spacing_m": 1}
MANAGED = "PBC_MANAGE_NEIGHBORS"


def room(**keys):
    """Mote 4 is the last to join the island, at 12 s."""
    log = Log(planned(ROOM, **{"goal": "connected"} | keys))
    log.listen(60)
    for time_s, one, other in ((3, 1, 2), (7, 2, 3), (12, 3, 4)):
        log.key(time_s, one, other)
    return log


def test_the_goal_turns_management_on_and_leaves_the_table_alone():
    shipped = scenario.load(ROOT / "cooja-sims/sok-z1-room12.toml")
    assert (len(shipped.links), shipped.options, shipped.warnings()) == (66, {MANAGED: 1}, [])
    assert planned(ROOM).options == {} and planned(ROOM, manage_neighbors=True).options == {MANAGED: 1}
    unmanaged = planned(ROOM, goal="connected", manage_neighbors=False, max_neighbors=2)
    assert unmanaged.options[MANAGED] == 0 and "may stay in islands" in unmanaged.warnings()[0]


def test_motes_start_in_turn_and_a_late_joiner_when_it_says():
    network = planned(ROOM, boot_interval_s=1.5, faults=[{"kind": "late_join", "mote": 2, "at_s": 30}])
    assert (network.turns_ms, network.time_limit_s) == ({1: 0, 3: 1500, 4: 3000}, 305)
    assert planned(ROOM).turns_ms == {}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"goal": "routes"}, "one of links, connected"),
        ({"boot_interval_s": -1}, "a number from 0"),
        ({"boot_interval_s": 30_000}, "a number from 0 to 28700"),
        ({"boot_interval_s": 1, "simultaneous_start": True}, "left out with simultaneous_start"),
        ({"boot_interval_s": 10, "time_limit_s": 30}, "time_limit_s is 30. It must be over 30"),
        ({"boot_interval_s": 10, "faults": [{"kind": "reboot", "mote": 3, "at_s": 21}]}, "starts it at 20 s"),
    ],
)
def test_mistakes_are_named(keys, message):
    with pytest.raises(UserError, match=message):
        planned(ROOM, **keys)


@given(
    st.lists(st.tuples(st.integers(1, 6), st.integers(1, 6), st.sampled_from(["", "a", "b"]), st.booleans()))
)
def test_the_running_count_of_islands_is_that_of_counting_again(changes):
    motes = range(1, 7)
    links, held = KeyedLinks(motes, itertools.combinations(motes, 2)), {}
    for time_s, (one, other, key, is_mutual) in enumerate(changes):
        for end in [(one, other), (other, one)][: 1 + is_mutual]:
            links.hold(time_s, *end, key)
            held[end] = key
        assert set(links.keyed_at) == {
            (a, b) for (a, b), k in held.items() if a < b and k and k == held.get((b, a))
        }
        assert links.island_count == len(links.islands())
        assert (links.connected_at is None) == (links.island_count > 1)


def test_latency_and_energy_end_when_the_network_becomes_one():
    log = room()
    log.key(20, 1, 4)
    log.drop(21, 2, 3)
    log.key(22, 1, 3)
    report = log.judged()
    assert [report[key] for key in ("islands", "connected_s", "latency_s", "end_s")] == [1, 12, 12, 12]
    assert (report["problems"], report["links_keyed"]) == ([], 4)
    assert report["history"] == [[3, 1, 3], [7, 2, 2], [12, 3, 1], [20, 4, 1], [21, 3, 1], [22, 4, 1]]
    assert {mote["seconds"]["rx"] for mote in report["motes"]} == {12}
    assert report["summary"]["joules_per_key"] == pytest.approx(
        4 * report["summary"]["mean_energy_mj"] / 3000
    )
    assert "one island after 12.0 s, with 4 of 6 links keyed, each key checked" in wording.headline(report)

    of_links = room(goal="links").judged()
    assert (of_links["connected_s"], of_links["latency_s"], len(of_links["problems"])) == (12, None, 1)


@pytest.mark.parametrize("reason", ["dropped", "expired"])
def test_only_the_last_joining_counts(reason):
    log = room()
    log.drop(20, 3, 2, reason)
    split = log.judged()
    assert (split["island_motes"], split["connected_s"], split["latency_s"]) == ([[1, 2], [3, 4]], None, None)
    assert split["problems"] == [
        "The network was in 2 islands at the end: no keyed links join mote(s) 3, 4 to mote 1."
    ]
    log.key(30, 2, 3, silent=[2])
    assert [log.judged()[key] for key in ("islands", "key_mismatches")] == [2, 0]
    log.key(40, 2, 3)
    assert [log.judged()[key] for key in ("connected_s", "problems")] == [40, []]


def test_a_wrong_key_joins_nothing_even_once_it_is_gone():
    log = room()
    log.key(1, 3, 4, wrong=[3, 4])
    assert [log.judged()[key] for key in ("islands", "key_mismatches")] == [2, 2]


def end_of(log, restarts=0):
    numbers = {identity.address.hex(): mote for mote, identity in log.identities.items()}
    ending = Ending(log.network, numbers, restarts)
    for line in log.in_order():
        if ending.comes_by(now := int(line.time_s * SECOND)):
            break
        ending.read(now, line.mote, line.text)
    assert ending.comes_by(10**6 * SECOND)
    return ending.time / SECOND


def test_a_run_ends_a_while_after_it_is_one_island_for_good():
    log = room(run_on_s=10)
    assert end_of(log) == 12 + 10 + 6
    log.key(13, 3, 4)
    assert end_of(log) == 28, "a new key is no split"
    log.drop(20, 3, 2)
    assert end_of(log) == 300
    log.key(35, 1, 4)
    assert end_of(log) == 35 + 16
    log.key(50, 1, 4, silent=[1])
    assert end_of(log) == 300
    assert end_of(room(goal="links")) == end_of(room(), restarts=1) == 300


def test_islands_and_shut_out_motes_show_in_every_file(tmp_path):
    log = room()
    log.drop(20, 4, 3)
    log.say(50, 4, "[PBC] shut_out v=1 (advice)")
    report = log.judged()
    files.write_run(report, tmp_path)
    page = (tmp_path / "report.html").read_text()
    assert "in 2 islands" in page and "each island: 3, 1." in page and "Mote(s) 4 logged that" in page
    with (tmp_path / "motes.csv").open() as file:
        rows = [(row["island"], row["shut_out"], row["islands"]) for row in csv.DictReader(file)]
    assert rows == [("1", "False", "2")] * 3 + [("2", "True", "2")]
    words = "".join(ElementTree.parse(tmp_path / "plots/topology.svg").getroot().itertext())
    assert "Island 1 (3)" in words and "Island 2 (1)" in words and "shut out" in words


def grid_log(side, wrong=None, **keys):
    """wrong has the ends that get a wrong key, by link."""
    log = Log(planned({"kind": "grid", "rows": side, "columns": side}, **keys))
    log.listen(20, period_s=20)
    for number, link in enumerate(log.network.links):
        log.key(1 + number * 7 % 1900 / 100, *link, wrong=(wrong or {}).get(link, ()))
    return log


def test_a_large_network_has_a_sample_recomputed_and_the_rest_compared():
    log, other = grid_log(11), grid_log(11, seed=2)
    report = log.judged()
    assert (report["links_keyed"], report["links_recomputed"], report["links_compared"]) == (220, 200, 20)
    assert other.judged() and len(log.asked) == MOST_RECOMPUTED_LINKS and other.asked != log.asked
    assert (
        "a sample of 200" in wording.headline(report) and "only checked that both" in report["warnings"][-1]
    )

    sampled, passed_over = min(log.asked), min(set(log.network.links) - log.asked)
    faulty = grid_log(11, {sampled: sampled, passed_over: passed_over[:1]}).judged()
    assert (faulty["key_mismatches"], faulty["links_keyed"]) == (3, 218)
    assert grid_log(10).judged()["links_compared"] == 0


def test_the_page_of_the_largest_network_stays_small(tmp_path):
    files.write_run(grid_log(50).judged(), tmp_path)
    page = (tmp_path / "report.html").read_text()
    assert len(page) < 2_500_000 and page.count("<tr>") == 21 and page.count("<text") < 150
    assert "each key" not in page and "fingerprints on 4700" in page
    assert max(map(float, re.findall(r'<svg [^>]*height="([\d.]+)pt"', page))) < 6 * 72
    assert len((tmp_path / "motes.csv").read_text().splitlines()) == 2501
