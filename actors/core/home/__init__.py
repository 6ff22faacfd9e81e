"""The actors of life at home."""
