"""Writes Cooja's simulation files."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from pbctool.energy.platforms import Platform
from pbctool.sim.cooja import native
from pbctool.sim.positions import Position
from pbctool.sim.topology import RANGE_M, USUAL_SPACING

COOJA = "org.contikios.cooja."
MSP_ID = f"{COOJA}mspmote.interfaces.MspMoteID"
MSP_CLOCK = f"{COOJA}mspmote.interfaces.MspClock"
MEDIUM, LARGE_MEDIUM = f"{COOJA}radiomediums.UDGM", "contikipbc.UDGM"
# With more native motes than this, our medium saves more time than compiling it takes.
LARGE = 400
IMAGE_FOLDER = "motes"

# Logs every serial line, and ends the run a while after enough different matches of a pattern.
SCRIPT = """
TIMEOUT({limit_ms}, log.testOK());
var seen = {{}}, count = 0;
if (msg == null) YIELD();
while (true) {{
  if (msg == "end of run") log.testOK();
  log.log(time + " " + id + " " + msg + "\\n");
  var match = /{pattern}/.exec(msg);
  if (match && !seen[id + " " + match[0]]) {{
    seen[id + " " + match[0]] = true;
    if (++count == {count}) GENERATE_MSG({linger_ms}, "end of run");
  }}
  YIELD();
}}
"""


def script(pattern: str, count: int, linger_s: float, limit_s: int) -> str:
    """pattern is a JavaScript regular expression of our own, never a user's text."""
    return SCRIPT.format(
        pattern=pattern, count=count, linger_ms=int(1000 * linger_s), limit_ms=1000 * limit_s
    )


def is_ours(path: Path) -> bool:
    """Whether pbctool wrote this simulation, which then names its images."""
    return f"[CONFIG_DIR]/{IMAGE_FOLDER}/mote-".encode() in path.read_bytes()


def _add(parent: Element, tag: str, text: object = None, **attributes: object) -> Element:
    element = SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})
    element.text = None if text is None else str(text)
    return element


def _add_plugin(root: Element, name: str, x: int, y: int) -> Element:
    plugin = _add(root, "plugin", f"{COOJA}plugins.{name}")
    config = _add(plugin, "plugin_config")
    _add(plugin, "bounds", x=x, y=y, width=640 if x else 400, height=400)
    return config


def _add_type(simulation: Element, platform: Platform, first_mote: int, image: str) -> Element:
    """With no interfaces listed, Cooja gives a mote all that its type has."""
    mote_type = _add(simulation, "motetype", platform.cooja_type)
    if platform.timed_as:
        _add(mote_type, "description", f"Motes like {first_mote}, timed as a {platform.timed_as}")
        native.add_library(mote_type, image)
    else:
        _add(mote_type, "description", f"Mote {first_mote}")
        _add(mote_type, "firmware", image)
    return mote_type


def add_control(root: Element, control_script: str) -> None:
    """The script, and before it the plugin whose meters it reads."""
    _add_plugin(root, "PowerTracker", 0, 400)
    runner = _add_plugin(root, "ScriptRunner", 400, 400)
    _add(runner, "script", control_script)
    _add(runner, "active", "true")


def write_tree(path: Path, root: Element) -> None:
    indent(root)
    ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


def write_csc(
    path: Path,
    platform: Platform,
    seed: int,
    motes: dict[int, tuple[Path, Position]],
    control_script: str,
    loss_percent: int = 0,
    simultaneous_start: bool = False,
    range_m: float = RANGE_M,
    platforms: dict[int, Platform] | None = None,
    eeproms: dict[int, bytes] | None = None,
    clock_rates: dict[int, float] | None = None,
) -> None:
    """The images lie in or below the simulation's folder. An emulated mote has one of its own.

    platforms has the motes that are another board than the rest, and eeproms the native motes' keys.
    clock_rates has the emulated motes whose clocks are slow.
    """
    root = Element("simconf", version="2022112801")
    simulation = _add(root, "simulation")
    _add(simulation, "title", path.stem)
    _add(simulation, "randomseed", seed)
    _add(simulation, "motedelay_us", 0 if simultaneous_start else 1_000_000)
    medium = _add(simulation, "radiomedium", LARGE_MEDIUM if len(eeproms or ()) > LARGE else MEDIUM)
    _add(medium, "transmitting_range", range_m)
    _add(medium, "interference_range", 2 * range_m)
    # Cooja wants the ratio at the edge of the range, and lets the loss grow with the distance squared.
    _add(medium, "success_ratio_rx", 1 - loss_percent / 100 * (1 / USUAL_SPACING) ** 2)
    types: dict[Path | int, Element] = {}
    for number, (image, place) in motes.items():
        own = (platforms or {}).get(number, platform)
        if (kind := image if own.timed_as else number) not in types:
            types[kind] = _add_type(simulation, own, number, f"[CONFIG_DIR]/{image.relative_to(path.parent)}")
        mote = _add(types[kind], "mote")
        position = _add(mote, "interface_config", f"{COOJA}interfaces.Position")
        _add(position, "pos", None, **dict(zip("xyz", place, strict=False)))
        _add(_add(mote, "interface_config", native.ID_INTERFACE if own.timed_as else MSP_ID), "id", number)
        if clock_rates and number in clock_rates:
            _add(_add(mote, "interface_config", MSP_CLOCK), "deviation", clock_rates[number])
        if eeproms:
            native.set_eeprom(mote, eeproms[number])

    add_control(root, control_script)
    visualizer = _add_plugin(root, "Visualizer", 0, 0)
    for skin in ("ID", "UDGM", "LED"):
        _add(visualizer, "skin", f"{COOJA}plugins.skins.{skin}VisualizerSkin")
    _add(_add_plugin(root, "LogListener", 400, 0), "formatted_time")
    write_tree(path, root)
