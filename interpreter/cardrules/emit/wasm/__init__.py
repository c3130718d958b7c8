"""Emits WebAssembly text. It holds only numbers and names that are picked here, never a file's text."""
