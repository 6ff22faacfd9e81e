"""All that is seen and heard."""
