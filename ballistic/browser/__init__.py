"""The Python side of the site: it runs only in the reader's browser, in a worker."""
