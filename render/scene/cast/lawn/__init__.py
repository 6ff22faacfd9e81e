"""What goes on at a lawn: the tools, what they throw, and what lies in their way."""
