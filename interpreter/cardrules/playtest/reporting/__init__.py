"""A playtest as text, JSON, CSV or a web page."""
