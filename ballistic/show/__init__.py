"""What a chapter's code cells call. `parts` serves every chapter; most other modules are one chapter's own."""
