"""The settings of a practice game."""

from numword.config.kinds import Section


class PracticeSettings(Section):
    """A teacher's own content, in place of the generated tiers."""
