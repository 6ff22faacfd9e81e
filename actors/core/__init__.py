"""The actors that own the game. They are deterministic, and see nothing of the machine."""
