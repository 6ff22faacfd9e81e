"""The town's own life. Nearly all of it follows from the clock and the seed."""
