"""A class's work, read and marked: for `dicebook marks`, and in Pyodide for the class page.

`inbox` finds the work in files, `pupils` says whose it is, `merge` joins one pupil's hand-ins,
`answers` marks them and `report` sums them up.
"""
