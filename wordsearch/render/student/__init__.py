"""The sentences and marks for a run or a check of a student's code."""
