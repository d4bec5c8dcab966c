"""A program that uses python-ecdsa finds it as it was, whatever it imports from pbctool."""

import subprocess
import sys

# A new interpreter, since this one has imported pbctool already.
PROGRAM = """
import copy, importlib, pkgutil, sys
import ecdsa

def state():
    modules = [module for name, module in sys.modules.items() if name.split(".")[0] == "ecdsa"]
    return {
        f"{module.__name__}.{name}": copy.copy(value) if isinstance(value, list | dict | set) else id(value)
        for module in modules
        for name, value in vars(module).items()
        if not name.startswith("__")
    }

before = state()

import pbctool
for module in pkgutil.walk_packages(pbctool.__path__, "pbctool."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)

from pbctool.curves.ec.standard import PrivateKey, key_from_der
from pbctool.curves.registry import ALL_ECC_CURVES
for curve in ALL_ECC_CURVES.values():
    key = PrivateKey(curve, 12345)
    assert key_from_der(ecdsa.der.unpem(key.pem())) == key, curve.name
    assert key_from_der(ecdsa.der.unpem(key.public.pem())) == key.public, curve.name

after = state()
print(*(name for name in before | after if before.get(name) != after.get(name)), end="")
"""


def test_importing_pbctool_and_using_every_curve_changes_no_global():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
