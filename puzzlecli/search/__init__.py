"""The backtracking core: one walker, the budgets that drive it, and ways to run it on several cores."""
