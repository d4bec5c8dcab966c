"""The groups and the known values of mnt4, mnt6 and fst4."""

import json

from pbcdev.bench.ordinary_rows import stored
from pbctool.curves.ordinary.groups import Group
from pbctool.curves.ordinary.parameters import PARAMETERS

from support.samples import SAMPLES

FROZEN = json.loads((SAMPLES / "ordinary-v1.json").read_text())
# The coefficient of w in the pairing of the generators.
CHECK_VALUES = {
    ("mnt4", "tate"): 0x9FABB6C1A978606E9A8ADBFAD674FAB9C49E46C6,
    ("mnt6", "tate"): 0x566E490626DF1771ACB94EC4546668876D97DC84,
    ("fst4", "tate"): 0x9948FDC392C0F1E5CBA052CC30FECB196C899D95F66367C49C4831718C53254A,
    ("fst4", "ate"): 0x4BFE806C1B4979AC8A4762F9A4553247B44D426D03979F84A9D1D673CC650E23,
}


def groups_of(config):
    return [Group(PARAMETERS[config.curve], number) for number in (1, 2)]


def kept(group, point):
    return stored(group.curve, group.encode(point))
