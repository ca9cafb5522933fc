"""The screen of saves: the backup, restoring one, and the bin."""
