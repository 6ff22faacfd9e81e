"""Grass, the tools that cut it, and what a client thinks of the result."""
