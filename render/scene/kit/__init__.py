"""Everything that is drawn, built in numpy from a few parametric parts."""
