"""Makes new boards: rolled, built to meet a goal, or optimized."""
