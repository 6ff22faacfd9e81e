"""The next thing to do, in grandma's words. It is worked out from the world alone."""
