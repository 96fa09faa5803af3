"""A student's own solution: loaded, run under limits, recorded and checked.

The modules here are values, which the page imports. All that runs the code is in `worker/`, which
the site loads only in its sandbox.
"""
