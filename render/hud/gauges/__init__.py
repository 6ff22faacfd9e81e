"""What stays on screen: the clock line, key hints, and the state of the work in hand."""
