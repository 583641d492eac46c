"""Settings: read from YAML, laid over the built-in defaults, and validated."""
