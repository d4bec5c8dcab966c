"""Users' own applications and .csc files, in the real Cooja."""

import json
import re
import shutil
from pathlib import Path

import pytest
from pbctool.paths import ROOT
from pbctool.sim.cooja import simulator
from pbctool.sim.cooja.firmware import build_firmware, contiki_tree
from pbctool.sim.csc_document import read_document
from pbctool.sim.lines import LOG_NAME
from support.commands import pbctool
from support.cooja import APPS, simulate, text_of
from support.saved import COOJA, OUR_LINE, SAVED, contents, older_layout, prebuilt, script_plugin

pytestmark = pytest.mark.cooja

QUICK = ["PBC_PAIRING_CURVE=bn158"]


def contikis_example(name, folder):
    """With our one line."""
    (folder / "app").mkdir(parents=True)
    for source in (contiki_tree() / "examples" / name).glob("*.c"):
        shutil.copy(source, folder / "app")
    makefile = (contiki_tree() / "examples" / name / "Makefile").read_text()
    (folder / "app/Makefile").write_text(
        makefile.replace("include $(CONTIKI)/M", f"{OUR_LINE}include $(CONTIKI)/M")
    )
    return folder


def test_rpl_udp_as_the_gui_saved_it(tmp_path):
    project = contikis_example("rpl-udp", tmp_path / "my project")
    shutil.copy(SAVED / "rpl-udp.csc", project)
    before = contents(project)
    report, lines = simulate(project / "rpl-udp.csc", tmp_path / "out")
    assert contents(project) == before
    assert [link["motes"] for link in report["links"] if link["keyed_at_s"]] == [[1, 2], [2, 3]]
    assert [report[key] for key in ("platform", "clock_mhz", "profile")] == ["exp5438", 16, "small"]
    for client in (2, 3):
        assert "Received response 'hello" in text_of(lines, client)
    assert report["summary"]["steady_radio_on_percent"] == pytest.approx(100, abs=0.5)
    assert 5 < report["summary"]["shortest_lifetime_days"] < 2500 / 18.8 / 24
    assert list(read_document(tmp_path / "out/rpl-udp.csc").motes) == [1, 2, 3]
    again = pbctool("sim", tmp_path / "out/rpl-udp.csc", "-o", tmp_path / "out")
    assert again.returncode == 1 and "would write over" in again.stderr


def test_rpl_udp_from_a_scenario_with_roles(tmp_path):
    project = contikis_example("rpl-udp", tmp_path)
    head = 'platform = "exp5438"\napplication = "app"\ncurve = "bn158"\nlink_security = true\nrun_on_s = 60\n'
    topology = '[topology]\nkind = "line"\nmotes = 2\n'
    (project / "a.toml").write_text(head + topology)
    done = pbctool("sim", project / "a.toml", "--check")
    assert done.returncode == 1 and "builds 2 firmwares: udp-client, udp-server" in done.stderr
    roles = '[[roles]]\nmotes = [1]\nfirmware = "udp-server"\n'
    (project / "a.toml").write_text(f'{head}firmware = "udp-client"\n{topology}{roles}')
    _, lines = simulate(project / "a.toml", tmp_path / "out")
    assert "Received request" in text_of(lines, 1) and "Received response" in text_of(lines, 2)


def test_nullnet_on_z1s_in_a_medium_without_a_range(tmp_path):
    project = contikis_example("nullnet", tmp_path / "project")
    shutil.copy(SAVED / "nullnet.csc", project)
    report, lines = simulate(project / "nullnet.csc", tmp_path / "out", "--run-on", 20)
    assert [link["motes"] for link in report["links"] if link["keyed_at_s"]] == [[1, 2]]
    assert (report["links_expected"], report["medium"], report["topology"]["range_m"]) == (
        1,
        "LogisticLoss",
        None,
    )
    assert "No chain of links joins mote(s) 300 to mote 1." in report["warnings"]
    assert re.search(r"Received \d+ from 0200", text_of(lines, 1))
    assert "LogisticLoss" in (tmp_path / "out/report.html").read_text()


def test_prebuilt_boards_of_two_kinds_under_the_users_own_script(tmp_path):
    images = {
        "sky": build_firmware(ROOT / "examples/sok-handshake", "sky", tmp_path / "build", QUICK),
        "z1": build_firmware(APPS / "forgetful", "z1", tmp_path / "build", QUICK),
    }
    types = {board: prebuilt(board, path.relative_to(tmp_path)) for board, path in images.items()}
    # Mote 4 hears mote 1, which does not hear it.
    edges = "".join(
        f"<edge><source>{a}</source><dest>{COOJA}radiomediums.DGRMDestinationRadio<radio>{b}</radio>"
        "<ratio>1.0</ratio><signal>-10.0</signal><delay>0</delay></dest></edge>"
        for a, b in ((1, 2), (2, 1), (2, 3), (3, 2), (1, 4))
    )
    motes = {3: ("z1", 0), 1: ("sky", 900), 2: ("z1", 5000), 4: ("z1", 1)}

    def write(script):
        medium = f"{COOJA}radiomediums.DirectedGraphMedium{edges}"
        text = older_layout(types, motes, medium, script_plugin(script)).replace("generated", "7")
        (tmp_path / "my.csc").write_text(text)
        return tmp_path / "my.csc"

    report, lines = simulate(
        write('TIMEOUT(40000); log.log("first " + sim.getMote(0).getID());'), tmp_path / "out"
    )
    assert "first 3" in (tmp_path / "out/COOJA-01.testlog").read_text() and lines[-1].time_s == 40
    assert [link["motes"] for link in report["links"] if link["keyed_at_s"]] == [[1, 2], [2, 3]]
    assert [mote.get("platform", report["platform"]) for mote in report["motes"]] == ["sky", "z1", "z1", "z1"]
    assert any("ran until its TIMEOUT" in warning for warning in report["warnings"])
    assert [warning[:7] for warning in report["warnings"] if "energest_init" in warning] == ["Mote 2:"]
    for mote in report["motes"]:
        assert report["latency_s"] - 2.3 < mote["seconds"]["rx"] < report["latency_s"]

    done = pbctool("sim", write("log.testFailed();"), "-o", tmp_path / "out")
    assert done.returncode == 1 and "own script failed" in done.stderr

    done = pbctool(
        "sim",
        write('WAIT_UNTIL(msg.contains("key v=1"));\nlog.testOK();'),
        "--prepare",
        "--json",
        cwd=tmp_path,
    )
    copy = Path(json.loads(done.stdout)["simulation"])
    assert not (copy.parent / "report.json").exists()
    simulator.run(copy)
    assert "TEST OK" in (copy.parent / LOG_NAME).read_text()


def test_a_rebooting_mote_accounts_for_the_whole_run(tmp_path):
    faults = "".join(f'[[faults]]\nkind = "reboot"\nmote = 1\nat_s = {at}\n' for at in (5, 10, 15))
    (tmp_path / "a.toml").write_text(
        f'platform = "z1"\ncurve = "bn158"\n[topology]\nkind = "line"\nmotes = 2\n{faults}'
    )
    report, _ = simulate(tmp_path / "a.toml", tmp_path / "out")
    for mote in report["motes"]:
        assert report["end_s"] - 1.3 < mote["seconds"]["cpu"] + mote["seconds"]["lpm"] < report["end_s"]
    assert not [warning for warning in report["warnings"] if warning.startswith("Mote")]


def test_check_refuses_a_firmware_that_does_not_fit(tmp_path):
    (tmp_path / "a.toml").write_text(
        'platform = "sky"\nprofile = "fast"\n[topology]\nkind = "line"\nmotes = 2'
    )
    done = pbctool("sim", tmp_path / "a.toml", "--check")
    assert done.returncode == 1 and "flash" in done.stderr
