"""The Network actor, as host and as guest."""
