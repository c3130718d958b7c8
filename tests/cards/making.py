"""Workbooks and photos, as programs and phones save them."""

from io import BytesIO
from random import Random

import openpyxl
from openpyxl.drawing.image import Image as Drawing
from PIL import Image


def workbook(pictures=None, /, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for cell, data in (pictures or {}).items():
        sheet.add_image(Drawing(BytesIO(data)), cell)
    book.save(file := BytesIO())
    return file.getvalue()


def photo(wide, high, kind="jpeg", from_phone=False):
    """A phone stores it lying on its side, with a note on how to turn it and on who made it."""
    grain = (wide // 3, high // 3)
    image = Image.frombytes("RGB", grain, Random(1).randbytes(3 * grain[0] * grain[1])).resize((wide, high))
    notes = Image.Exif()
    notes.update({0x0112: 6, 0x013B: "At home"})
    image.save(file := BytesIO(), kind, **{"exif": notes} if from_phone else {})
    return file.getvalue()
