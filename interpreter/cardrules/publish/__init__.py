"""A game, or the whole studio, as one HTML file. `worker` is what runs inside it, in Pyodide."""
