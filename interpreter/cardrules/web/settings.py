"""What the person who starts a server decides."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..table.host import House
from ..table.seating import new_secret
from ..table.storage import tables_folder


@dataclass(kw_only=True)
class Settings(House):
    """`game` to `players`, and `bots`, are what the host's page starts with.

    `address` is where other devices find the server. `public_url` is that of a proxy in front of it.
    """

    game: str | None = None
    overlays: Sequence[str] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    players: int | None = None
    address: str | None = None
    public_url: str | None = None
    host_names: Sequence[str] = ()
    host_key: str = field(default_factory=new_secret)
    guest_key: str = field(default_factory=new_secret)
    folder: Path = field(default_factory=tables_folder)
