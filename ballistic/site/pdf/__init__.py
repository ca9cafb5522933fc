"""The book on paper: a built site's chapters, bound into one document and printed."""
