"""What changes about the siblings' own houses."""
