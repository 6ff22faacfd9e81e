"""People, tools and cars."""
