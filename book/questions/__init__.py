"""The book's questions, in a file for each chapter, and in the `exam` files for those in parts.

A chapter's cell `classroom.question("two_dice.ways_eight")` shows what `ways_eight` in `two_dice.py` returns.
After changing a question, run `dicebook refresh`.

The chapters share four files. `shared.py` varies a question's numbers, `mistakes.py` names wrong answers,
`rolls.py` lists rolls, and `words.py` writes numbers, lists and working.
"""
