"""The book's questions, in a file for each chapter.

A chapter's cell `classroom.question("two_dice.ways_eight")` shows what `ways_eight` in `two_dice.py` returns.
After changing a question, run `dicebook refresh`.
"""
