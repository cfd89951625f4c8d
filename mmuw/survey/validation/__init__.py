"""Comparing the counts of a survey with reference counts."""
