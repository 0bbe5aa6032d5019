"""What one cell of a table holds."""

import re
from decimal import Decimal

from dicebook.classroom.tally.experiment import one_line

Cell = int | str  # an empty cell is ""
UNSAVED = "=…"  # a formula whose value the workbook does not hold


def cell(text: str) -> Cell:
    """A whole number in any of a spreadsheet's spellings, or else the text.

    >>> [cell(each) for each in (" 7 ", "7.0", "7,0", "7E+00", "1,296", "7.5", "-")]
    [7, 7, 7, 7, 1296, '7.5', '']
    """
    text = one_line(text, longest=80)
    number = text.replace("−", "-")
    if re.fullmatch(r"(?!0)\d{1,3}[.,][0０]{3}", number):  # a thousand in one country, and 1 in the next
        return text
    if re.fullmatch(r"(?!0)\d{1,3}([, ']\d{3}){1,4}", number):
        return int(re.sub(r"\D", "", number))
    if re.fullmatch(r"[-+]?\d{1,18}([.,]\d{0,18})?([eE][-+]\d\d?)?", number):
        top, bottom = Decimal(number.replace(",", ".")).as_integer_ratio()
        return top if bottom == 1 else text
    return text if text.strip("-–—: ") else ""
