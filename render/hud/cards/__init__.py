"""Cards that slide in for a moment."""
