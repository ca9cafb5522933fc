"""The playtest: every sample against every other, what that shows, and what a change of rules does to it."""
