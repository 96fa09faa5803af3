"""How much a student's code may do. docs/your-code.md states the same figures.

A step is one line run.
"""

MAX_CODE_LENGTH = 20_000  # characters
MAX_BOARD_SIDE = 12  # as on LeetCode
MAX_WORDS = 200
MAX_RECORDED_STEPS = 20_000  # the player shows these, and the run goes on unseen
MAX_STEPS = 1_000_000  # in the run that is watched
MAX_STEPS_A_SMALL_BOARD = 100_000  # on each board of a check
MAX_STEPS_A_CHECK = 500_000  # then no new board is begun, though a failure is still shrunk
MAX_STEPS_A_HARD_BOARD = 400_000  # on each board where the work explodes
MAX_DEPTH = 300  # calls within calls
MAX_OUTPUT = 20_000  # characters printed; any more are dropped
MAX_SECONDS = 10  # for one request, since one step can take any time
MAX_MEMORY_BYTES = 256 * 2**20
