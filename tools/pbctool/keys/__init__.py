"""Key files, and getting keys into firmware, for any scheme."""
