"""The rules beside the running game. Only `server` needs the `web` extra; the rest also runs inside a browser.

A page makes calls on a `Session`, over a socket or to a worker. `opening.open_studio` lists what it may call.
"""
