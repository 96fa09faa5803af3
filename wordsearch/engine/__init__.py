"""The algorithms. They see letters only as codes, and long ones are jobs."""
