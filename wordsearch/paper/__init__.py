"""Pages laid out once, as text and shapes in their places, and written as SVG or PDF."""
