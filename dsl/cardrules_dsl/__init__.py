"""The rule language: read, merge, parse and check rule files. Not public; import `cardrules`."""
