"""What the Learn page says and draws for a step."""
