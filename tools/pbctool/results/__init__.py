"""Results for people and for other programs: JSON, CSV, SVG and HTML."""
