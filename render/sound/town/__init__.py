"""What the town sounds like from where a shot is taken. None of it needs a device."""
