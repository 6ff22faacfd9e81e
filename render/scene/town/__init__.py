"""What stands where: the lots, the streets, and the way between places."""
