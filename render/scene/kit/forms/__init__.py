"""Shapes, and the solids and colours that they are made of."""
