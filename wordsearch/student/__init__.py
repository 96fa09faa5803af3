"""A student's own solution: loaded, run under limits, recorded and checked.

The page imports only the values: `case`, `limits`, `trouble`, `recording`, `verdict` and `wire`.
All that runs the code is in `worker/`, which the site loads only in its sandbox.
"""
