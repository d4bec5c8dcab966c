"""The methods that the papers compare theirs against."""
