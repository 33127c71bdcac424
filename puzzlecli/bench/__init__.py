"""Times the solvers side by side. `timing` knows no puzzle, and each puzzle's module says what there is to time."""
