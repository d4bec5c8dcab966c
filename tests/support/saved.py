"""Simulations as users save them. Those in data/saved were written by Cooja's GUI."""

from xml.sax.saxutils import escape

from pbctool.paths import ROOT

SAVED = ROOT / "tests/data/saved"
COOJA = "org.contikios.cooja."
UDGM = f"{COOJA}radiomediums.UDGM<transmitting_range>50.0</transmitting_range>"
OUR_LINE = f"include {ROOT}/Makefile.include\n"


def older_layout(types, motes, medium=UDGM, plugins=""):
    """types has each type's class and XML by its identifier, and motes each one's type and x by its id."""
    text = "".join(
        f"<motetype>{COOJA}{kind}<identifier>{name}</identifier>{body}</motetype>"
        for name, (kind, body) in types.items()
    )
    text += "".join(
        f"<mote><interface_config>{COOJA}interfaces.Position<x>{x}</x><y>0</y><z>0</z></interface_config>"
        f"<interface_config>{COOJA}mspmote.interfaces.MspMoteID<id>{number}</id></interface_config>"
        f"<motetype_identifier>{name}</motetype_identifier></mote>"
        for number, (name, x) in motes.items()
    )
    return (
        "<simconf><simulation><title>Ours</title><randomseed>generated</randomseed>"
        f"<motedelay_us>1000000</motedelay_us><radiomedium>{medium}</radiomedium>{text}</simulation>"
        f"{plugins}</simconf>"
    )


def prebuilt(board, path):
    return f"mspmote.{board.title()}MoteType", f"<firmware>[CONFIG_DIR]/{escape(str(path))}</firmware>"


def script_plugin(code, active="true"):
    return (
        f"<plugin>{COOJA}plugins.ScriptRunner<plugin_config><script>{escape(code)}</script>"
        f"<active>{active}</active></plugin_config></plugin>"
    )


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def native_layout(motes, variables=""):
    """motes has each one's source in the folder app, and its x, by its id."""
    types = {
        name: (
            "contikimote.ContikiMoteType",
            f"<source>[CONFIG_DIR]/app/{name}.c</source>"
            f"<commands>$(MAKE) -j$(CPUS) {name}.cooja TARGET=cooja {variables}</commands>",
        )
        for name, _ in motes.values()
    }
    text = older_layout(types, motes).replace(">generated<", ">1<")
    return text.replace("mspmote.interfaces.MspMoteID", "contikimote.interfaces.ContikiMoteID")
