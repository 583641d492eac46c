"""The live preview: a site that is kept in memory, and made again when its sources change."""
