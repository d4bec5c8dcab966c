"""The keying schemes: a module for each, behind interface.py and listed in registry.py."""
