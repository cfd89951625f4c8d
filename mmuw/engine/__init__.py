"""Building a training config and running it in mmengine."""
