"""The actors that own the grass, the tools and what lies in their way."""
