"""The inside of grandma's house."""
