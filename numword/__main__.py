"""Lets `python -m numword` stand in for the `numword` command."""

from numword.cli import main

if __name__ == "__main__":
    main(prog_name="numword")
