"""Search with arc consistency, which finds most fills and proves that there is none."""
