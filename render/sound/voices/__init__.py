"""Who sounds like what, and the recordings that `scripts/voices.py` makes of their lines."""
