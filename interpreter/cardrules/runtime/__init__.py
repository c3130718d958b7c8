"""What lowered rules call, and what drives them: turns, questions, choices, the simple bots and races.

Python runs these modules as they are. `lower/subset.py` lowers them for any other engine, so they keep to its subset.
"""
