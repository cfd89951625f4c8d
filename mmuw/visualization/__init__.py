"""Rendering boxes, plots and HTML."""
