"""The terminal player: `live` draws a table in real time, and `plain` plays line by line."""
