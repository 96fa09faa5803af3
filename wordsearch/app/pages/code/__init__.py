"""Your code: a student's own solution, checked and watched step by step."""
