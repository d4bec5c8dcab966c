"""Every curve, and its arithmetic in plain integers. None of it runs in constant time.

`registry` lists the curves. Each is a PairingCurve or an EccCurve, and has its one description in the package
of its family: `tower`, `supersingular` and `ordinary` with a pairing, `ec` and `koblitz` without.
"""
