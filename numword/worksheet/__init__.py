"""Worksheets: chain stages as puzzles to print, with an answer key."""
