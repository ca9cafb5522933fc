InteractiveShell = None
