"""The pairing curves' interface, under the name that schemes/sok.py imports."""

from pbctool.curves.pairing_curve import PairingCurve

ResearchCurve = PairingCurve
