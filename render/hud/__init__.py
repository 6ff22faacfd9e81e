"""What lies over the view during play."""
