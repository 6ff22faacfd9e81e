"""The person at this machine: their controls, their body and what they are looking at."""
