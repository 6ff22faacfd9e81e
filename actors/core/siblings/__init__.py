"""The actors that know who is playing, and where."""
