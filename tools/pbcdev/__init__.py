"""The maintainers' tools, which are not installed. They import pbctool, never the reverse."""
