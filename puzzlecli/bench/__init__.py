"""`puzzle bench`: times the searches side by side. It knows no puzzle; each has a `benchmarks` module."""
