"""Reads a file as `dicebook tally` does with no flag, and writes workbooks to read."""

import io

from openpyxl import Workbook

from dicebook.classroom.tally.files import read_sheets
from dicebook.classroom.tally.importer import export
from dicebook.classroom.tally.importer.roles import with_roles


def read(data, experiment):
    (rows,) = read_sheets(data).values()
    return export.read(with_roles(rows, experiment, {}), experiment)


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
