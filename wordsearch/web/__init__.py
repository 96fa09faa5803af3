"""The browser: the only layer that touches the DOM."""
