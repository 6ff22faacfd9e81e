"""The business's news, as slips of paper at the edge of the view."""
