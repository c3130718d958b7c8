"""Lowers the checked tree to one small form (`ir.py`) that holds all the meaning of a game. Emitters only translate."""
