"""The keys that choose the MAC, and what cannot go with TSCH."""

from xml.etree import ElementTree

import pytest
from pbctool.errors import UserError
from pbctool.keys.image import BuildInfo
from pbctool.sim import mac, scenario
from pbctool.sim.cooja import csc, preparation
from pbctool.sweep import plan
from support.commands import pbctool

LINE = '[topology]\nkind = "line"\nmotes = 4\n'
Z1, TSCH = 'platform = "z1"\n', 'mac = "tsch"\n'


def written(folder, text):
    (folder / "s.toml").write_text(f"{text}\n{LINE}")
    return folder / "s.toml"


@pytest.mark.parametrize(
    ("text", "variables", "limit_s"),
    [
        ("", [], 300),
        ('mac = "CSMA"', ["MAKE_MAC=MAKE_MAC_CSMA"], 300),
        (TSCH, ["MAKE_MAC=MAKE_MAC_TSCH"], 900),
        (TSCH + "boot_interval_s = 10", ["MAKE_MAC=MAKE_MAC_TSCH"], 930),
        (TSCH + 'schedule = "minimal"', ["MAKE_MAC=MAKE_MAC_TSCH", "MAKE_WITH_ORCHESTRA=0"], 900),
        (
            TSCH + 'schedule = "orchestra"\nslot_ms = 20\ntime_limit_s = 50',
            ["MAKE_MAC=MAKE_MAC_TSCH", "MAKE_WITH_ORCHESTRA=1", "PBC_TSCH_SLOT_MS=20"],
            50,
        ),
    ],
)
def test_only_the_keys_that_are_given_reach_make(tmp_path, text, variables, limit_s):
    loaded = scenario.load(written(tmp_path, Z1 + text))
    passed = [each for each in preparation.variables_for(loaded) if each.startswith(("MAKE_", "PBC_TSCH"))]
    assert (passed, loaded.time_limit_s) == (variables, limit_s)


@pytest.mark.parametrize(
    ("text", "engine", "message"),
    [
        (Z1 + 'mac = "lpl"', "cooja", "mac is 'lpl'. It must be one of csma, tsch"),
        (Z1 + 'schedule = "minimal"', "cooja", "schedule is 'minimal'. It must be left out unless mac"),
        (Z1 + 'mac = "csma"\nslot_ms = 15', "cooja", "slot_ms is 15. It must be left out unless mac"),
        (Z1 + TSCH + "slot_ms = 10", "cooja", "from 15 to 60"),
        (Z1 + "clock_drift_ppm = 201", "cooja", "from 0 to 200"),
        (Z1 + TSCH, "runner", "the runner engine models only CSMA"),
        (Z1 + "clock_drift_ppm = 40", "runner", "clock_drift_ppm needs Cooja's emulated motes"),
        ('platform = "cooja"\ntimed_as = "z1"\nclock_drift_ppm = 1', "cooja", "clock_drift_ppm needs an emu"),
        ('platform = "cooja"\ntimed_as = "z1"\n' + TSCH, "cooja", 'platform = "cooja": native motes'),
        ('platform = "sky"\n' + TSCH, "cooja", 'platform = "sky": TSCH and the keying service do not fit'),
        (Z1 + TSCH + "radio_sleep = true", "cooja", "radio_sleep = true: TSCH switches the radio"),
        (Z1 + TSCH + 'faults = [{kind = "replay", near = 1, at_s = 9}]', "cooja", '"replay": its test mote'),
        (Z1 + TSCH + 'faults = [{kind = "flood", near = 1, at_s = 9}]', "cooja", '"flood": its test mote'),
    ],
)
def test_a_check_names_what_cannot_be(tmp_path, text, engine, message):
    done = pbctool("sim", written(tmp_path, text), "--check", "--engine", engine, cwd=tmp_path)
    assert done.returncode == 1 and message in done.stderr


def test_even_motes_are_slow_and_strangers_too(tmp_path):
    faults = 'faults = [{kind = "foreign", near = 1}, {kind = "foreign", near = 2}]'
    loaded = scenario.load(written(tmp_path, f"{Z1}{TSCH}clock_drift_ppm = 40\n{faults}"))
    motes = {n: (tmp_path / f"{n}.z1", (0.0, 0.0)) for n in loaded.motes_with_keys}
    csc.write_csc(tmp_path / "s.csc", loaded.platform, 1, motes, "", clock_rates=loaded.clock_rates)
    found = [mote.findtext(".//deviation") for mote in ElementTree.parse(tmp_path / "s.csc").iter("mote")]
    assert found == [None, "0.99996"] * 3


def built(folder, monkeypatch, text, *recorded):
    """With images that record these options, one for each of the first motes."""
    roles = ", ".join(f'{{motes = [{n}], firmware = "f{n}"}}' for n in range(2, len(recorded) + 1))
    loaded = scenario.load(written(folder, f"{Z1}{text}\nroles = [{roles}]"))
    infos = {f"f{n}".encode(): BuildInfo((loaded.scheme, loaded.curve), o) for n, o in enumerate(recorded, 1)}

    def build_firmware(_application, _target, _folder, _variables, name):
        (folder / "image").write_text(name or "f1")
        return folder / "image"

    monkeypatch.setattr(preparation, "build_firmware", build_firmware)
    monkeypatch.setattr(preparation, "read_build_info", infos.get)
    monkeypatch.setattr(preparation, "contiki_version", str)
    return preparation.build(loaded, folder).completes(loaded)


RECORDED = {"MAKE_MAC": "MAKE_MAC_TSCH", "PBC_TSCH_SLOT_MS": "15"}


def test_the_image_tells_what_the_makefile_chose(tmp_path, monkeypatch):
    assert built(tmp_path, monkeypatch, "", {}).options == {}
    completed = built(tmp_path, monkeypatch, "", RECORDED, RECORDED)
    assert completed.uses_tsch and completed.options[mac.SLOT_VARIABLE] == 15


@pytest.mark.parametrize(
    ("text", "recorded", "message"),
    [
        ("", [RECORDED, {}], "some firmwares use CSMA and others TSCH"),
        ("", [RECORDED, RECORDED | {"PBC_TSCH_SLOT_MS": "20"}], "differ in PBC_TSCH_SLOT_MS"),
        (TSCH, [{}], 'mac is "tsch", but the application was built with CSMA'),
        (
            'faults = [{kind = "flood", near = 1, at_s = 9}]',
            [RECORDED],
            "uses TSCH, which cannot go with faults",
        ),
    ],
)
def test_a_build_that_cannot_work_is_refused(tmp_path, monkeypatch, text, recorded, message):
    with pytest.raises(UserError, match=message):
        built(tmp_path, monkeypatch, text, *recorded)


def test_a_sweep_crosses_the_macs(tmp_path):
    path = written(tmp_path, Z1)
    path.write_text(path.read_text() + '[sweep]\nseeds = 1\nmac = ["csma", "tsch"]\n')
    runs = plan.load(path).runs
    assert [(run.setting, run.scenario.time_limit_s) for run in runs] == [("CSMA", 300), ("TSCH", 900)]
    path.write_text(path.read_text() + 'schedule = ["orchestra"]\n')
    with pytest.raises(UserError, match="That is with CSMA, orchestra, seed 1"):
        plan.load(path)
