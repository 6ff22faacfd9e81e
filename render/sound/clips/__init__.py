"""Every sound, synthesised the first time it is wanted."""
