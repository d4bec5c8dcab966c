"""Reads logs: bytes become lines, lines become events, and events become each mote's seconds."""
