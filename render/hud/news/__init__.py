"""What the game's news comes to: slips of paper, talk and captions."""
