"""The plain algorithms that the Learn page shows and runs.

A statement is a step of the trace if the comment after it is the words of a `Kind`, such as
"step back": see `engine/trace/stepping.py`. Other comments change nothing.
"""
