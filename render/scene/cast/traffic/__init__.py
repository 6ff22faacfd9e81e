"""Those who go by on wheels, on a street and on a ride."""
