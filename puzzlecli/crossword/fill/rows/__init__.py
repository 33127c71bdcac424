"""Search by whole rows, for wide-open grids."""
