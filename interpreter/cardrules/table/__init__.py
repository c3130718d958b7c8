"""A live table and its people. It has no clock, threads or sockets, so it also runs inside a browser."""
