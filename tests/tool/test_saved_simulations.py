"""A user's own .csc: what pbctool sim does before and after Cooja."""

import gzip
import io
import json
import subprocess
import time
from xml.etree import ElementTree

import pytest
from elftools.elf.elffile import ELFFile
from hypothesis import given
from hypothesis import strategies as st
from pbctool.errors import UserError
from pbctool.sim import scenario, single
from pbctool.sim.cooja import csc
from pbctool.sim.csc_document import SIZE_LIMIT, read_document
from pbctool.sim.lines import Line
from pbctool.sim.saved import copies, network, plugins
from support.commands import pbctool
from support.saved import COOJA, OUR_LINE, SAVED, older_layout, prebuilt, script_plugin

RPL = (SAVED / "rpl-udp.csc").read_text()
SERVERS_COMMAND = "$(MAKE) -j$(CPUS) udp-server.exp5438 TARGET=exp5438"


@pytest.fixture(autouse=True)
def without_contiki(monkeypatch):
    monkeypatch.delenv("CONTIKI", raising=False)


@pytest.fixture
def project(tmp_path):
    (tmp_path / "app").mkdir()
    for name in ("udp-server.c", "udp-client.c", "nullnet-unicast.c"):
        (tmp_path / "app" / name).touch()
    (tmp_path / "app/Makefile").write_text("include common.mk\n")
    (tmp_path / "app/common.mk").write_text(OUR_LINE)
    return tmp_path


def load(folder, text):
    (folder / "my.csc").write_text(text)
    return network.load(folder / "my.csc", network.Settings())


def stand_in(path, curve_id=1, keying=True, module=True, options=""):
    """An image with the sections that pbctool reads."""
    sections = {"info": f"PBCI\\1\\1\\{curve_id}"} if module else {}
    sections |= (
        {"keys": "room", "options": f"PBC_PROFILE=fast PBC_MAX_NEIGHBORS=1 {options}"}
        if module and keying
        else {}
    )
    source = "".join(
        f'const char {name}[] __attribute__((section(".pbc_{name}"))) = "{text}";'
        for name, text in sections.items()
    )
    subprocess.run(["cc", "-c", "-xc", "-", "-o", path], input=source + "int x;", text=True, check=True)


def test_the_images_tell_the_mac(tmp_path):
    stand_in(tmp_path / "tsch.z1", options="MAKE_MAC=MAKE_MAC_TSCH PBC_TSCH_SLOT_MS=26")
    stand_in(tmp_path / "csma.z1")

    def of(*names):
        types = {name: prebuilt("z1", f"{name}.z1") for name in names}
        saved = load(tmp_path, older_layout(types, {n: (name, n) for n, name in enumerate(names, 1)}))
        return network.as_scenario(saved, network.build_images(saved, tmp_path))[0]

    slotted = of("tsch", "tsch")
    assert (slotted.uses_tsch, slotted.options["PBC_TSCH_SLOT_MS"]) == (True, 26)
    assert not of("csma", "csma").uses_tsch
    with pytest.raises(UserError, match="some firmwares use CSMA and others TSCH"):
        of("csma", "tsch")


def test_a_file_from_the_gui_gives_each_mote_its_firmware(project):
    saved = load(project, RPL)
    assert {mote: (each.board, each.name, each.path.parent) for mote, each in saved.recipes.items()} == {
        1: ("exp5438", "udp-server", project / "app"),
        2: ("exp5438", "udp-client", project / "app"),
        3: ("exp5438", "udp-client", project / "app"),
    }
    assert saved.topology([1, 2, 3]).links == [(1, 2), (2, 3)]
    done = pbctool("sim", project / "my.csc", "--check")
    assert done.returncode == 0 and "3 motes key 2 link(s)" in done.stdout and "not built" in done.stdout


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.csc", RPL.replace("\n", "\r\n").encode("utf-8-sig")),
        ("a.CSC", RPL.replace("UTF-8", "UTF-16").encode("utf-16")),
        ("a.csc", b"\n " + RPL.replace("org.contikios", "se.sics").encode()),
        ("a.csc.gz", gzip.compress(RPL.encode())),
    ],
    ids=["windows", "utf-16", "old-package", "gzip"],
)
def test_files_as_they_are_saved(project, name, data):
    (project / name).write_bytes(data)
    assert network.load(project / name, network.Settings()).recipes == load(project, RPL).recipes


@pytest.mark.parametrize(
    ("commands", "name", "variables"),
    [
        ("make udp-server.exp5438 TARGET=exp5438", "udp-server", ["TARGET=exp5438"]),
        (
            "$(MAKE) TARGET=z1 clean\n  $(MAKE) -j other.exp5438 'A=b c' D=E=1,F",
            "other",
            ["A=b c", "D=E=1,F"],
        ),
        ("/usr/bin/make -j 4 A=1\nmake clean", "udp-server", ["A=1"]),
    ],
)
def test_the_commands_give_the_goal_and_the_variables(project, commands, name, variables):
    recipe = load(project, RPL.replace(SERVERS_COMMAND, commands)).recipes[1]
    assert (recipe.name, list(recipe.variables)) == (name, variables)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (RPL[3000:], "", "is cut off before </simconf>"),
        (RPL, "version = 1", "not a simulation in Cooja's XML"),
        (RPL, "<html/>", "is XML, but not a Cooja simulation"),
        ("<simconf ", '<!DOCTYPE s [<!ENTITY a "aaaa">]><simconf ', "declares XML entities"),
        ("<title>", "<a>" * 5000 + "</a>" * 5000 + "<title>", "nests its XML over 32 deep"),
        ("udp-client.c", "gone.c", 'type "udp-client" names the source .*gone.c, which is missing'),
        ("source>", "unused>", r"names the firmware .*udp-server\.exp5438, which is missing"),
        ("[CONFIG_DIR]/app", "[CONTIKI_DIR]/app", "CONTIKI is not set"),
        (SERVERS_COMMAND, "./build.sh", r'is built by "\./build\.sh"'),
        (SERVERS_COMMAND, "make 'a", "is built by"),
        (SERVERS_COMMAND, "make -C .. a", "is built by"),
        ("contikipbc.Exp5438Mpy32", f"{COOJA}avrmote.MicaZ", "is another board"),
        ("UsciA1Serial", "MspLED", "lacks its Serial interface"),
        ("<id>3<", "<id>2<", "two motes have the id 2"),
        ("<id>3<", "<id>70000<", "mote number 3 in it has no id"),
        ('x="80.0"', 'x="80,0"', 'mote 3\'s x is "80,0"'),
        (">50.0<", ">5<", "within its range of 5 m"),
        ("</radiomedium>", "<edge><source>9</source></edge></radiomedium>", 'an edge of mote "9"'),
        ("123456", "soon", 'randomseed is "soon"'),
        ("mote>", "gone>", "has no motes"),
        (
            "</simconf>",
            script_plugin("a.js").replace("script>", "scriptfile>") + "</simconf>",
            r"its script is the file .*a\.js, which is missing",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_mistakes_are_named(project, old, new, message):
    with pytest.raises(UserError, match=message):
        load(project, RPL.replace(old, new))


def test_an_application_without_our_line_is_told_which_to_add(project):
    (project / "app/common.mk").write_text("# " + OUR_LINE)
    with pytest.raises(UserError, match=f"none of its motes has contiki-pbc.*{OUR_LINE.strip()}"):
        load(project, RPL)
    (project / "a.toml").write_text(
        'platform = "z1"\napplication = "app"\n[topology]\nkind = "line"\nmotes = 2'
    )
    done = pbctool("sim", project / "a.toml", "--check")
    assert done.returncode == 1 and "does not include contiki-pbc" in done.stderr


def test_a_file_past_the_limit_is_refused_quickly(tmp_path):
    (tmp_path / "a.csc.gz").write_bytes(gzip.compress(b" " * SIZE_LIMIT, 1) * 100)
    start = time.process_time()
    with pytest.raises(UserError, match="over 16 MiB"):
        read_document(tmp_path / "a.csc.gz")
    assert time.process_time() - start < 1


def test_prebuilt_images_are_checked_without_contiki(tmp_path):
    stand_in(tmp_path / "a.sky"), stand_in(tmp_path / "b.z1"), stand_in(tmp_path / "other.z1", curve_id=2)
    stand_in(tmp_path / "bare.z1", keying=False), stand_in(tmp_path / "plain.z1", module=False)
    (tmp_path / "text.z1").write_text("no image")

    def check(*files):
        types = {name: prebuilt(name.rpartition(":")[0] or "z1", name.rpartition(":")[2]) for name in files}
        (tmp_path / "a.csc").write_text(older_layout(types, {n: (t, n) for n, t in enumerate(files, 1)}))
        return pbctool("sim", tmp_path / "a.csc", "--check", "--json")

    found = json.loads(check("sky:a.sky", "b.z1", "plain.z1", "b.z1", "bare.z1").stdout)
    assert (found["built"], found["links_expected"]) == (True, 3)
    assert "Mote(s) 3, 5 do not run the keying" in found["warnings"][0]
    assert "PBC_MAX_NEIGHBORS = 2" in found["warnings"][1]
    for files, message in (
        (("b.z1", "other.z1"), "mote 1 keys on BN-254 and mote 2 on BN-158"),
        (("b.z1", "bare.z1"), "1 of its motes run the keying service"),
        (("b.z1", "a.sky"), "is for another board"),
        (("b.z1", "text.z1"), "no whole ELF image"),
        (("plain.z1", "plain.z1"), "none of its motes has contiki-pbc"),
    ):
        done = check(*files)
        assert done.returncode == 1 and message in done.stderr


def written(saved, folder):
    images = {mote: folder / f"motes/mote-{mote}.{each.board}" for mote, each in saved.recipes.items()}
    folder.mkdir(exist_ok=True)
    csc.write_tree(folder / "copy.csc", copies.provisioned(saved, images))
    return read_document(folder / "copy.csc")


def test_the_copy_changes_only_the_firmware(project):
    saved = load(project, RPL)
    before = ElementTree.tostring(saved.document.root)
    copy = written(saved, project / "out")
    assert ElementTree.tostring(saved.document.root) == before
    assert copy.positions == saved.document.positions and csc.is_ours(copy.path)
    for number, mote in copy.motes.items():
        assert mote.mote_type.findtext("firmware") == f"[CONFIG_DIR]/motes/mote-{number}.exp5438"
        assert mote.mote_type.find("source") is None and len(mote.mote_type.findall("moteinterface")) == 10
    assert copy.root.findtext("project") == str(project / "extension")
    assert len(copy.root.findall("plugin")) == 3


@pytest.fixture(scope="module")
def images(tmp_path_factory):
    folder = tmp_path_factory.mktemp("images")
    stand_in(folder / "ours.z1"), stand_in(folder / "plain.z1", module=False)
    return folder


@given(others=st.lists(st.sampled_from(["ours", "plain"]), max_size=8), data=st.data())
def test_motes_keep_their_order_since_plugins_count_them(images, others, data):
    kinds = data.draw(st.permutations(["ours", "ours", *others]))
    ids = data.draw(st.lists(st.integers(1, 65535), min_size=len(kinds), max_size=len(kinds), unique=True))
    types = {name: prebuilt("z1", f"{name}.z1") for name in ("ours", "plain")}
    saved = load(images, older_layout(types, {n: (kind, 0) for n, kind in zip(ids, kinds, strict=True)}))
    copy = written(saved, images / "out")
    assert [(number, mote.mote_type.findtext("firmware")) for number, mote in copy.motes.items()] == [
        (n, f"[CONFIG_DIR]/motes/mote-{n}.z1" if kind == "ours" else str(images / "plain.z1"))
        for n, kind in zip(ids, kinds, strict=True)
    ]
    assert copy.simulation.findtext("randomseed") == str(saved.cooja_seed)


def test_our_script_comes_first_and_one_that_is_turned_off_stays_off(project):
    theirs = script_plugin("on();") + script_plugin("off();", "false")
    saved = load(project, RPL.replace("</simconf>", f"{theirs}</simconf>"))
    root = copies.with_control(saved.document.root, "ours();")
    assert [script.text for script in root.iter("script")] == ["ours();", "on();"]
    done = pbctool("sim", project / "my.csc", "--check", "--run-on", 5)
    assert done.returncode == 1 and "its own script ends the run" in done.stderr


@pytest.mark.parametrize(
    ("ending", "verdicts"),
    [
        ("TEST OK\n", ["ok"]),
        ("TEST TIMEOUT\nTEST FAILED\n", ["timeout"]),
        ("TEST FAILED\n", ["failed"]),
        ("", []),
    ],
)
def test_how_a_users_script_ended(tmp_path, ending, verdicts):
    (tmp_path / "COOJA-01.testlog").write_text(f"TEST OK\nmore\n{ending}Test ended at simulation time: 5\n")
    assert list(plugins.verdicts(tmp_path).values()) == verdicts


def test_without_a_range_the_links_are_those_heard_both_ways(images):
    medium = f"{COOJA}radiomediums.DirectedGraphMedium<edge><source>1</source></edge>"
    saved = load(
        images, older_layout({"a": prebuilt("z1", "ours.z1")}, dict.fromkeys((1, 2, 3), ("a", 0)), medium)
    )
    planned, _ = network.as_scenario(saved, network.build_images(saved, images))
    lines = [Line(1, to, f"[SIM] heard from={sender}") for to, sender in ((1, 2), (3, 1), (3, 2), (2, 3))]
    assert (planned.links, network.as_it_ran(saved, planned, lines).links) == ([], [(2, 3)])
    assert written(saved, images / "out").medium.findtext("edge/source") == "1"


def test_no_simulation_of_the_users_is_written_over(project):
    (project / "my.csc").write_text(RPL)
    with pytest.raises(UserError, match=r"write its simulation over .*my\.csc"):
        single.clear_results(project, project / "my.csc")
    assert (project / "my.csc").read_text() == RPL


def test_options_that_do_not_go_together(project):
    (project / "my.csc").write_text(RPL)
    for words, message in (
        ([project / "my.csc", "--engine", "runner"], "only Cooja runs"),
        (["a.toml", "--engine", "runner", "--prepare"], "Leave --engine out"),
        (["a.toml", "--run-on", 5], "set run_on_s in the file"),
    ):
        done = pbctool("sim", *words)
        assert done.returncode == 1 and message in done.stderr


ROLES = """platform = "exp5438"
application = "app"
firmware = "udp-client"
[topology]
kind = "line"
motes = 3
[[roles]]
motes = [1]
firmware = "udp-server"
"""


def test_a_scenario_gives_motes_their_own_firmware(project):
    (project / "a.toml").write_text(ROLES)
    loaded = scenario.load(project / "a.toml")
    assert [loaded.role_of(mote).firmware for mote in (1, 2, 3)] == ["udp-server", "udp-client", "udp-client"]
    for old, new, message in (
        ("[1]", "[4]", "it has no mote 4"),
        ("[1]", '"1"', "a list of mote ids"),
        ('"udp-server"', '"-f x"', "CONTIKI_PROJECT"),
        ('firmware = "udp-server"', "", r"roles\[1\].firmware is missing"),
        ("[[roles]]", '[[roles]]\nmotes = 1\nfirmware = "a"\n[[roles]]', "mote 1, which has an earlier role"),
    ):
        (project / "a.toml").write_text(ROLES.replace(old, new))
        with pytest.raises(UserError, match=message):
            scenario.load(project / "a.toml")


def two_prebuilt(folder):
    stand_in(folder / "a.z1")
    motes = {1: ("a", 1), 2: ("a", 2)}
    (folder / "a.csc").write_text(older_layout({"a": prebuilt("z1", "a.z1")}, motes))
    return folder / "a.csc"


def test_an_image_with_an_impossible_offset_is_named(tmp_path):
    path, image = two_prebuilt(tmp_path), bytearray((tmp_path / "a.z1").read_bytes())
    elf = ELFFile(io.BytesIO(image))
    # sh_offset, of the section that has the others' names.
    at = elf["e_shoff"] + elf["e_shstrndx"] * elf["e_shentsize"] + 24
    image[at : at + 8] = b"\xff" * 8
    (tmp_path / "a.z1").write_bytes(image)
    with pytest.raises(UserError, match=r"a\.z1: it is no whole ELF image"):
        network.load(path, network.Settings())


def test_the_currents_are_read_once(tmp_path):
    (currents := tmp_path / "currents.toml").write_text("[z1]\ncpu_ma = 7.5\n")
    saved = network.load(two_prebuilt(tmp_path), network.Settings(currents=currents))
    currents.unlink()
    run, table_size = network.as_scenario(saved, network.build_images(saved, tmp_path))
    assert [run.platform_of(mote).milliamps["cpu"] for mote in (1, 2)] == [7.5, 7.5]
    assert (run.keying, run.curve.key, table_size) == ("sok", "bn254", 1)
