"""make bench: cycles from call to return, on seeded inputs, with every result checked."""
