"""What kernels answer. `walker.pxd` gives compiled code the same numbers as C constants."""

# A problem's state after a choice:
DEAD = 0  # No solution lies below.
OPEN = 1  # More choices are needed.
FOUND = 2  # This is a solution. A kernel returns it too, so that the solution can be read.

# Why a kernel returned:
EXHAUSTED = 3  # Nothing is left to try. Only this proves anything.
PAUSED = 4  # It has done the work that it was given, and can be resumed.
CUT_OFF = 5  # It has reached its limit of failures: time for a restart.
DEFERRED = 6  # It has put off part of the search, which the caller must finish by another method.
DECLINED = 7  # It cannot take the current item of a batch, which the caller must answer in Python.
