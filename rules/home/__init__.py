"""Life at home: chores, muddy prints, and what grandma makes of it all."""
