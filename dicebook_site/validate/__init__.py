"""Run a book's notebooks under nbval, and store or compare what they give."""
