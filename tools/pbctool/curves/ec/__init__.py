"""The curves without a pairing."""
