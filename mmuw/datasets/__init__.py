"""Parsing, checking, splitting and loading annotations."""
