"""Compiles our Cooja extension, which has the exp5438 mote and a radio medium for large networks."""

import shutil
import subprocess
from pathlib import Path

from pbctool.errors import UserError
from pbctool.paths import ROOT

SOURCE = ROOT / "cooja-sims/extension"
PACKAGE = "contikipbc"
FOLDER_NAME, SETTINGS_NAME = "extension", "cooja.properties"


def _javac(java: str) -> Path:
    """Only the compiler of Cooja's own Java is sure to read its classes, and to write ones that it loads."""
    runtime = Path(shutil.which(java) or java).resolve()
    javac = runtime.with_name("javac")
    if not shutil.which(javac):
        raise UserError(
            "An exp5438 or a large network needs a Cooja extension compiled, and there is no javac "
            f"beside {runtime}. "
            "Set JAVA_HOME to a full JDK, such as the one that built Cooja."
        )
    return javac


def _run(*command: object) -> subprocess.CompletedProcess[str]:
    words = list(map(str, command))
    return subprocess.run(
        words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    )


def install(java: str, jar: str, folder: Path) -> str:
    """Returns the option that makes Cooja load the extension, when started in this folder."""
    javac, target = _javac(java), folder / FOLDER_NAME
    sources = sorted(SOURCE.glob(f"java/{PACKAGE}/*.java"))
    # Cooja's own build turns on preview features, and javac then wants to be told its version.
    release = _run(javac, "-version").stdout.rpartition("javac ")[2].replace("-", ".").split(".")[0].strip()
    options = ["--enable-preview", "--release", release, "-proc:none", "-cp", jar]
    done = _run(javac, *options, "-d", target / "java", *sources)
    if done.returncode:
        raise UserError(
            f"{javac} cannot compile {SOURCE} against {jar}. "
            f"It needs the Cooja of Contiki-NG v5.0, or a later one.\n{done.stdout[:1500]}"
        )
    (target / "cooja.config").write_bytes((SOURCE / "cooja.config").read_bytes())
    (folder / SETTINGS_NAME).write_text(f"DEFAULT_PROJECTDIRS={FOLDER_NAME}\n")
    return f"--config={SETTINGS_NAME}"
