"""The settings of the modelled player."""

from numword.config.kinds import Section


class PlayerSettings(Section):
    """What the modelled player's actions cost."""
