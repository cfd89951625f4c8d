"""Patches for upstream libraries, each with its reason."""
