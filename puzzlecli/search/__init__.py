"""The backtracking core: one walker, and the budgets that run it in slices."""
