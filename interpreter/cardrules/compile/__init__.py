"""Turns a checked model into Python functions over a flat state. No text from a rule file becomes code."""
