"""Tools for people who write rules: scenarios, traces, rule books and the validator."""
