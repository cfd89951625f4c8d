"""Metrics computed from detections."""
