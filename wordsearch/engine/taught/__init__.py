"""The plain algorithms that the Learn page shows and runs.

A comment after a statement makes it a step of the trace: see `engine/trace/stepping.py`.
"""
