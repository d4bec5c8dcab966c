"""BN and BLS12 curves in plain integers: the key centre's arithmetic, and a check on the motes'.

It shares no code and few formulas with pbc-lib, and is not constant-time.
"""
