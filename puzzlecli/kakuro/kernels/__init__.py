"""The compiled parts: pencil marks and their filters, the search, bulk solving and annealing."""
