"""Looks ahead in any rule file, by playing samples on from each move that is worth trying."""

from .bot import SearchBot

__all__ = ["SearchBot"]
