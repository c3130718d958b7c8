"""From files to YAML nodes that know their place and have the expected shape."""
