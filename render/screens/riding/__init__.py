"""What is asked at a vehicle: where to, and with which tools."""
