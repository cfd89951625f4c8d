"""Video in, tracks and counts out."""
