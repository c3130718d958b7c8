"""One live table and its people. It has no clock, threads, sockets or files, so it also runs inside a browser."""

from .house import House, Keeper
from .refusal import Refusal, told
from .room import Room
from .seating import Seating, person_of
from .visitor import Visitor

__all__ = ["House", "Keeper", "Refusal", "Room", "Seating", "Visitor", "person_of", "told"]
