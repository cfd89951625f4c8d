"""Loading, running and exporting a trained model."""
