"""Cooja's native motes: what pbctool does before Cooja runs."""

import base64
from xml.etree import ElementTree

import pytest
from pbctool.energy.platforms import PLATFORMS
from pbctool.errors import UserError
from pbctool.keys.records import seed_record
from pbctool.paths import ROOT
from pbctool.sim import scenario
from pbctool.sim.cooja import csc, native
from pbctool.sim.csc_document import read_document
from pbctool.sim.engines import ENGINES
from pbctool.sim.saved import copies, network
from support.engine import write_scenario
from support.saved import COOJA, OUR_LINE, native_layout

NATIVE = 'platform = "cooja"\ntimed_as = "z1"\n'
PAIR = 'topology = { kind = "line", motes = 2 }\n'


@pytest.mark.parametrize(
    ("text", "engine", "message"),
    [
        ('platform = "cooja"\n', "cooja", "timed_as is missing. It must be one of sky, z1, exp5438 with"),
        ('platform = "cooja"\ntimed_as = "cooja"\n', "cooja", "timed_as is 'cooja'"),
        ('platform = "z1"\ntimed_as = "z1"\n', "cooja", 'left out unless platform = "cooja"'),
        (NATIVE + "clock_mhz = 25\n", "cooja", "The z1 has no choice of clock"),
        (NATIVE + 'memory_model = "large"\n', "cooja", "memory_model needs an emulated mote"),
        (
            NATIVE + 'faults = [{ kind = "flood", near = 1, at_s = 3 }]\n',
            "cooja",
            '"flood" needs an emulated',
        ),
        (NATIVE, "runner", 'platform = "cooja" means .* which the runner engine lacks'),
    ],
)
def test_what_they_cannot_do_is_refused(tmp_path, text, engine, message):
    with pytest.raises(UserError, match=message):
        ENGINES[engine].check(scenario.load(write_scenario(tmp_path, text + PAIR), engine))


def test_a_native_mote_has_its_boards_clock_and_currents(tmp_path):
    (tmp_path / "own.toml").write_text("[exp5438]\nrx_ma = 7\n")
    text = NATIVE.replace("z1", "exp5438") + 'clock_mhz = 25\ncurrents = "own.toml"\n' + PAIR
    platform = scenario.load(write_scenario(tmp_path, text)).platform
    assert platform.milliamps == PLATFORMS["exp5438"].at_clock(25).milliamps | {"rx": 7}
    assert platform.make_variables() == ["PBC_CLOCK_MHZ=25", "PBC_TIMED_AS=exp5438"]


def eeprom_of(mote):
    (element,) = mote.element.iter("eeprom")
    return base64.b64decode(element.text)


def test_one_type_serves_a_thousand_motes(tmp_path):
    plan = scenario.load(ROOT / "cooja-sims/sok-cooja-grid1024.toml")
    assert len(plan.links) == 1984
    libraries = native.write_libraries(dict.fromkeys(plan.positions, b"library"), tmp_path / "motes")
    motes = {n: (libraries[n], place) for n, place in plan.positions.items()}
    eeproms = {n: n.to_bytes(2) for n in motes}
    csc.write_csc(tmp_path / "a.csc", plan.platform, 1, motes, "", eeproms=eeproms)
    document = read_document(tmp_path / "a.csc")
    assert len(document.simulation.findall("motetype")) == len(list((tmp_path / "motes").iterdir())) == 1
    assert {n: eeprom_of(mote) for n, mote in document.motes.items()} == eeproms
    assert csc.is_ours(document.path) and document.medium.text.strip() == csc.LARGE_MEDIUM


def load(folder, edit=lambda text: text):
    (folder / "app").mkdir()
    (folder / "app/Makefile").write_text(OUR_LINE)
    for name in "ab":
        (folder / f"app/{name}.c").touch()
    (folder / "my.csc").write_text(edit(native_layout({1: ("a", 0), 2: ("b", 10), 3: ("b", 20)})))
    return network.load(folder / "my.csc", network.Settings())


def with_eeprom(content):
    config = f"{native.EEPROM_INTERFACE}<eeprom>{base64.b64encode(content).decode()}</eeprom>"
    return lambda text: text.replace("<mote>", f"<mote><interface_config>{config}</interface_config>", 1)


@pytest.mark.parametrize("earlier", [bytes(1024), seed_record(bytes(32))], ids=["blank", "ours"])
def test_the_copy_of_a_users_file_keeps_its_types(tmp_path, monkeypatch, earlier):
    monkeypatch.delenv("CONTIKI", raising=False)
    saved = load(tmp_path, with_eeprom(earlier))
    before = ElementTree.tostring(saved.document.root)
    libraries = native.write_libraries({1: b"a", 2: b"b", 3: b"b"}, tmp_path / "motes")
    eeproms = {n: bytes([n]) for n in libraries}
    csc.write_tree(tmp_path / "copy.csc", copies.provisioned_native(saved, libraries, eeproms))
    copy = read_document(tmp_path / "copy.csc")
    assert ElementTree.tostring(saved.document.root) == before
    assert len(copy.simulation.findall("motetype")) == 2
    for n, mote in copy.motes.items():
        assert mote.mote_type.findtext("source") == f"[CONFIG_DIR]/motes/{libraries[n].name}"
        assert eeprom_of(mote) == eeproms[n]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (with_eeprom(b"calibration"), "mote 1 has data in its EEPROM"),
        (
            lambda text: text.replace(f"{COOJA}contikimote.ContikiMoteType", "Z1MoteType", 1).replace(
                "a.cooja TARGET=cooja", "a.z1"
            ),
            "mote 1 is emulated, and other motes with contiki-pbc are native",
        ),
    ],
    ids=["eeprom", "mixed"],
)
def test_files_that_cannot_be_provisioned_are_refused(tmp_path, monkeypatch, edit, message):
    monkeypatch.delenv("CONTIKI", raising=False)
    with pytest.raises(UserError, match=message):
        load(tmp_path, edit)
