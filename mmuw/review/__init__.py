"""The local web app of `mmuw review`. It changes files only through `mmuw.apis`."""
