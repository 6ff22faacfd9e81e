"""Who drives down a street, and when. It follows from the clock and the seed."""
