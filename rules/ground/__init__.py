"""Where things stand, and how a sibling gets about among them."""
