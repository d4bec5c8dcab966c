"""Where scenarios put their motes, and what is said about it before anything runs."""

import itertools
import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pbctool.errors import UserError
from pbctool.sim import scenario
from pbctool.sim.position_files.reader import read_placement
from pbctool.sim.topology import Topology
from support.commands import pbctool
from support.samples import SAMPLES

CSV = (SAMPLES / "positions-v1.csv").read_text()
POSITIONS = {1: (0, 0), 2: (30.5, 0), 3: (30.5, -40), 7: (61, 12.25)}
NATIVE = {"platform": "cooja", "timed_as": "z1"}


def loaded(top=None, **topology):
    return scenario.from_values(SAMPLES / "a.toml", {"platform": "z1", "topology": topology} | (top or {}))


@pytest.mark.parametrize(
    ("topology", "links"),
    [
        ({"kind": "line", "motes": 4}, [(1, 2), (2, 3), (3, 4)]),
        ({"kind": "line", "motes": 4, "spacing_m": 25}, [(1, 2), (1, 3), (2, 3), (2, 4), (3, 4)]),
        ({"kind": "star", "motes": 6}, [(1, leaf) for leaf in range(2, 7)]),
        ({"kind": "Grid", "rows": 2, "columns": 2}, [(1, 2), (1, 3), (2, 4), (3, 4)]),
        ({"kind": "line", "motes": 3, "range_m": 80}, [(1, 2), (1, 3), (2, 3)]),
        ({"kind": "file", "file": "positions-v1.csv"}, [(1, 2), (2, 3), (2, 7)]),
    ],
)
def test_the_kinds(topology, links):
    run = loaded(**topology)
    assert (run.links, run.warnings()) == (links, [])


@given(st.integers(0, 2**31 - 1))
def test_a_random_topology_follows_its_seed(seed):
    def placed(scenario_seed, **more):
        return loaded({"seed": scenario_seed}, kind="random", motes=8, width_m=120, connected=True, **more)

    run = placed(seed)
    assert run.positions == placed(seed).positions == placed(5, seed=seed).positions
    assert run.positions != placed(seed ^ 1).positions
    assert all(0 <= value <= 120 for place in run.positions.values() for value in place)
    assert all(math.dist(run.positions[a], run.positions[b]) <= 50 for a, b in run.links)
    reached = {1}
    for _ in run.positions:
        reached |= {mote for link in run.links if reached & set(link) for mote in link}
    assert reached == set(run.positions)


@given(
    st.lists(st.tuples(*[st.integers(-12, 12).map(lambda n: n * 0.7)] * 3), min_size=2, max_size=20),
    st.sampled_from([0.7, 2.1, 3.5, 7]),
)
def test_the_links_are_those_of_trying_every_pair(places, range_m):
    field = Topology(dict(enumerate(places, 1)), range_m)
    pairs = itertools.combinations(field.positions, 2)
    assert field.links == [pair for pair in pairs if field.distance(*pair) <= range_m]


@pytest.mark.parametrize(("motes", "degree"), [(12, 3), (50, 4), (50, 30), (1000, 5), (1000, 12)])
def test_a_connected_field_has_the_chosen_density(motes, degree):
    field = loaded(NATIVE | {"goal": "connected"}, kind="random", motes=motes, mean_degree=degree).topology
    assert [len(part) for part in field.parts()] == [motes]
    assert 50 * abs(2 * len(field.links) - degree * motes) <= degree * motes, "within 2%"


def test_only_native_motes_come_in_thousands(tmp_path):
    assert len(loaded(NATIVE, kind="grid", rows=50, columns=50).links) == 2 * 50 * 49
    (tmp_path / "a.csv").write_text("x,y\n" + "".join(f"{40 * n},0\n" for n in range(2500)))
    assert len(loaded(NATIVE, kind="file", file=str(tmp_path / "a.csv")).links) == 2499
    for top, topology, message in (
        ({}, {"kind": "file", "file": str(tmp_path / "a.csv")}, "has 2500 mote.* from 2 to 250,"),
        (NATIVE, {"kind": "grid", "rows": 41, "columns": 61}, r"has 2501 mote.* from 2 to 2500\."),
        (NATIVE, {"kind": "random", "motes": 2500, "width_m": 9}, "over 50,000 links"),
    ):
        with pytest.raises(UserError, match=message):
            loaded(top, **topology)


def test_a_goal_that_the_radio_rules_out_is_refused_with_the_range_that_would_do():
    place = {"kind": "file", "file": "positions-v1.csv"}
    with pytest.raises(UserError, match=r"cannot be reached.* 3 cannot reach.*range_m of 40.01 joins"):
        loaded({"goal": "connected"}, **place, range_m=35)
    assert loaded({"goal": "connected"}, **place, range_m=40.01).warnings() == []


def test_a_seed_keeps_its_positions_in_every_release():
    assert loaded(kind="random", motes=2, width_m=30, seed=1).positions == {
        1: (4.03, 25.42),
        2: (22.91, 7.65),
    }


@pytest.mark.parametrize(
    ("top", "topology", "message"),
    [
        ({}, {"kind": "file", "file": "positions-v1.csv", "range_m": 35}, "2 parts: mote(s) 3 cannot reach"),
        (
            {},
            {"kind": "line", "motes": 10, "spacing_m": 1},
            "holds 8, so some links cannot be keyed. Set max_neighbors = 9",
        ),
        ({"max_neighbors": 3}, {"kind": "grid", "rows": 3, "columns": 3}, "Mote(s) 5 have up to 4"),
        ({}, {"kind": "star", "motes": 8}, "leaves hear each other, which adds 7"),
    ],
)
def test_what_will_not_work_is_pointed_out(top, topology, message):
    [warning] = loaded(top, **topology).warnings()
    assert message in warning


@pytest.mark.parametrize(
    ("topology", "message"),
    [
        ({"kind": "ring", "motes": 3}, "one of grid, line, star, random, file"),
        ({"kind": "line", "rows": 3}, "topology.rows is 3.* takes motes"),
        ({"kind": "line", "motes": 3, "range": 5}, "Did you mean range_m"),
        ({"kind": "line", "motes": 3, "seed_": 5}, "Did you mean seed"),
        ({"kind": "line", "motes": 3, "platform": "z1"}, "must stand above the first table"),
        ({"kind": "line", "motes": 3, "range_m": "50 m"}, "without quotes or a unit"),
        ({"kind": "line", "motes": 3, "range_m": math.nan}, "range_m is nan"),
        ({"kind": "line", "motes": 3, "spacing_m": 60}, "range_m is missing.* at least 60"),
        ({"kind": "line", "motes": 10**9}, 'from 2 to 250, or to 2500 with platform = "cooja"'),
        ({"kind": "grid", "rows": 16, "columns": 16}, "has 256 mote.* from 2 to 250, or up to 2500"),
        ({"kind": "random", "motes": 9, "mean_degree": 9}, "mean_degree is 9.* from 2 to 8"),
        ({"kind": "random", "motes": 200, "mean_degree": 3}, "from 4 to 199"),
        ({"kind": "random", "motes": 9, "mean_degree": 4, "width_m": 9}, "left out with mean_degree"),
        ({"kind": "random", "motes": 9, "width_m": 9999, "connected": True}, "Lower topology.width_m"),
        ({"kind": "file", "file": "~none.csv"}, "Cannot read .*~none.csv"),
    ],
)
def test_mistakes_come_with_the_key_and_the_fix(topology, message):
    with pytest.raises(UserError, match=message):
        loaded(**topology)


@pytest.mark.parametrize(
    "data",
    [
        CSV.encode(),
        CSV.replace("\n", "\r\n").encode("utf-8-sig"),
        CSV.replace("\n", "\r").encode(),
        CSV.replace(",", "\t").encode("utf-16"),
        CSV.replace(",", ";").replace(".", ",").encode(),
        CSV.replace(",", "  ").encode(),
        CSV.upper().replace("\n", "\n\n").encode(),
        ("Our lab, 2nd floor\n,,\n" + CSV.replace("id,x,y", '"Node ID", X (m), Y (m)')).encode(),
        CSV.replace("\n", ",caf\xe9\n").encode("cp1252"),
        b"y,x,id\n12.25,61,7\n0,0,1\n# moved\n0,30.5,2\n-4e1,30.5,3",
    ],
)
def test_positions_as_people_save_them(tmp_path, data):
    (tmp_path / "a.csv").write_bytes(data)
    assert read_placement(tmp_path / "a.csv").positions == POSITIONS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CSV.replace("x,y", "a,b"), "line 1 is neither a mote nor a header with the columns x and y"),
        (CSV.replace("7,", "2,"), "line 5: the id is 2"),
        (CSV.replace("30.5", "30,5"), "line 3 has more cells than the header"),
        (CSV.replace("61", '"1,061"'), "line 5: the comma in '1,061' is ambiguous"),
        (CSV.replace("61", "nan"), "line 5: x is 'nan'"),
        (CSV.replace(",-40", ""), "line 4: y is ''"),
        ("x,y,z\n0,0,1\n1,1,\n", "line 3: z is ''"),
        ("x,y\n" + "1,1\n" * 2501, "2501 mote"),
        ("x,y\n" + "1,1\n" * 300_000, "over 1 MiB"),
    ],
    ids=lambda value: value[-20:],
)
def test_positions_are_never_guessed(tmp_path, text, message):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(UserError, match=message):
        read_placement(tmp_path / "a.csv")


def test_a_check_needs_no_cooja(tmp_path):
    (tmp_path / "a.csv").write_text(CSV)
    (tmp_path / "a.toml").write_text(
        'platform = "z1"\n[topology]\nkind = "file"\nfile = "a.csv"\nrange_m = 35'
    )
    done = pbctool("sim", "--check", tmp_path / "a.toml", env={})
    assert done.returncode == 0 and "key 2 link(s)" in done.stdout and "disconnected" in done.stderr
    found = json.loads(pbctool("sim", "--check", "--json", tmp_path / "a.toml").stdout)
    assert found["topology"]["positions_m"]["7"] == [61, 12.25]
