"""Shortens start-up. The build puts this in the standard library, where Python runs it first."""

import gc

# Imports make many objects and hardly any garbage, so looking for it then is time lost.
_USUAL_THRESHOLD = gc.get_threshold()
gc.set_threshold(1_000_000)


def end_start_up() -> None:
    gc.freeze()  # what has been imported stays for good, and need never be searched
    gc.set_threshold(*_USUAL_THRESHOLD)
