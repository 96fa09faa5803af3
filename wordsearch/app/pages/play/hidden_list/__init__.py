"""What Every cell and Find them all add. They hide the list, and may take extras."""
