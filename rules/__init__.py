"""The game as pure functions and data: no trio, window, wall clock, socket or file writing."""
