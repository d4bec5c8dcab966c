"""The frozen samples, and the public vectors beside the checkout."""

import json

import pytest
from pbctool.paths import ROOT

SAMPLES = ROOT / "tests/samples"


def pinned(name):
    """A frozen sample of each pairing curve's values."""
    later = json.loads((SAMPLES / "bls12-381-v1.json").read_text())
    return json.loads((SAMPLES / f"{name}-v1.json").read_text()) | later[name]


def shared(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"../shared/{name} is absent")
    return path


def keys_of(frozen, values):
    """The values without the keys that were added since the sample was frozen."""
    if isinstance(frozen, dict):
        return {key: keys_of(frozen[key], values[key]) for key in frozen}
    if isinstance(frozen, list):
        return [keys_of(*pair) for pair in zip(frozen, values, strict=True)]
    return values
