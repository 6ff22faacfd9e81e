"""What runs the actors: rounds, ports, pacing, tracing and replays."""
