"""Gardens and streets."""
