"""The stretches of lines that may be a grid: proposed, scored and framed."""
