"""What a chapter's code cells call. `parts` serves every chapter; the other modules are each one chapter's own."""
