"""Values in, HTML, SVG or plain text out."""
