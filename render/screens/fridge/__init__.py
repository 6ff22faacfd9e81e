"""The saves, as polaroids on the door of the fridge."""
