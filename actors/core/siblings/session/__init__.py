"""The Session actor, and what it makes of E."""
