"""One street drawn by the game, by Panda3D and by Ursina: `python -m benchmarks.peers`."""
