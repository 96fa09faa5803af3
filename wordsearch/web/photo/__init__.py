"""Pictures: the canvas and the recogniser, driven by what `vision` works out."""
