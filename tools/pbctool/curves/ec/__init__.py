"""SEC 2's curves over prime fields, and ECDSA with its keys on every curve without a pairing."""
