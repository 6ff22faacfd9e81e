"""From flags to a running game: its modes, and the files it keeps for developers."""
