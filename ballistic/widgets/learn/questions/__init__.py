"""One module for each rules chapter, named after it, whose `QUESTIONS` set its Try it."""
