"""Whatever moves, posed afresh for each frame."""
