"""The actors of the town beyond the fence."""
