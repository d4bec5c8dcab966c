"""The eta_T pairing on supersingular binary curves."""
