"""A table in the browser, and the deck on paper. Only `app`, `guard`, `sockets` and `server` need the `web` extra."""
