"""The album, and the birthday that leafs through it."""
