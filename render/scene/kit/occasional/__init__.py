"""What is there on some days and not on others."""
