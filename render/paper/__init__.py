"""Drawing in two dimensions: the canvas, handwriting, doodles, stationery and widgets."""
