"""The Console actor, and the hands it plays with."""
