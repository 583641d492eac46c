"""Measures how hard stages are, with modelled players, and chooses boards by the result.

The players are models. They have never been checked against people.
"""
