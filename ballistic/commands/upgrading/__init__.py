"""Three-way merges: `base` is what an earlier release gave, `mine` the author's copy, and `new` this release's."""
