"""One module an actor, the runtime they share, and the wiring between them."""
