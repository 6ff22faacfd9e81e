"""The 3D world."""
