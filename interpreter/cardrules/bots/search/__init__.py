"""Information-set Monte Carlo tree search, for any rule file."""

from .bot import SearchBot

__all__ = ["SearchBot"]
