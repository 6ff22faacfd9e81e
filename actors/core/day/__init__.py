"""The actors that keep the time and the sky."""
