"""The keying schemes, a module for each."""
