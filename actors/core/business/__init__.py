"""The actors that run the company."""
