"""make bench: cycles from call to return, on seeded inputs, with every result checked.

A row is one operation to measure. Each `*_rows` module lists those of one family of curves, or of one port.
"""
