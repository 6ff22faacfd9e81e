"""The life of a street, on foot: neighbours, clients and all that keeps their hours."""
