"""The screens that get siblings into one game."""
