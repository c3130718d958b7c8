"""How things are named and worded for people: themes, languages and spellings."""
