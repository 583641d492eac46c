"""Verifiers. Those of Math and Word use no generator code, so that one bug cannot hide in both."""
