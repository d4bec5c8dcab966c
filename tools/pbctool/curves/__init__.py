"""Every curve, and its arithmetic in plain integers."""
