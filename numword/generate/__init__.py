"""Generators: settings become plans, in stage order; then each plan becomes a board, on its own."""
