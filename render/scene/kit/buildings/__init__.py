"""Houses, from outside."""
