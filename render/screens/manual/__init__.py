"""Harold's manual, in the pause menu."""
