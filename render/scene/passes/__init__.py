"""The passes that make up a frame."""
