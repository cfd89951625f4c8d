"""Inference engines. Each runs one network; `Detector` does the rest."""
