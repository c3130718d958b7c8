"""Cards as SVG. The page and the paper both use these drawings."""

from .cards import Artist
from .signs import icon, paint

__all__ = ["Artist", "icon", "paint"]
