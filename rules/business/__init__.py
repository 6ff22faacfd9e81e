"""Clients, bookings, money and the week."""
