"""Runs a portfolio's jobs on Dask workers. Only `connection` imports Dask."""
