"""An author's live cells. `code` and `rehearsal` are the build's; the rest is for a page that has one."""
