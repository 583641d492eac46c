"""The match-3 engine, the rules of its two games, and a modelled player.

The browser has an engine of its own in `templates/js/match3`. The two share no code, and a
test plays the same games on both.
"""
