"""A whole fight: whose turn it is, what is due, and every step so far. It sequences the rules, and holds none."""
