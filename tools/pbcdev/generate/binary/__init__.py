"""Binary fields."""
