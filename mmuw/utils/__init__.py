"""Helpers with no knowledge of detection."""
