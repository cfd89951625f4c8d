"""Reading and writing files, images and video."""
