"""How long 2,000 rows take to load, beside openpyxl only reading the cells. In CPU time, the best of three."""

import csv
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl

import cardrules

GAME = """\
format: 1
players: 2
include: {}
zones:
  row: {{visible: everyone, starts-with: deck}}
moves:
  play: {{choose: {{card: row}}, do: end round}}
endings:
  most: {{winners: players with highest score}}
"""


def rows(with_effects):
    yield ["Name", "Qty", "Type", "Cost", "Attack", "Health", "Text", "Flavour", "on play"]
    for at in range(2_000):
        effect = f"add {at % 7} to player's score" * with_effects
        numbers = [at % 10, at % 9, at % 8]
        yield [f"Card {at}", 1, ("Beast", "Spell")[at % 2], *numbers, f"Score {at % 7} points.", "A saying.", effect]


def write_lists(folder):
    for name, with_effects in (("plain.csv", False), ("effects.csv", True)):
        with (folder / name).open("w", newline="") as file:
            csv.writer(file).writerows(rows(with_effects))
    book = openpyxl.Workbook()
    for row in rows(False):
        book.active.append(row)
    book.save(folder / "plain.xlsx")
    with ZipFile(folder / "plain.xlsx") as old, ZipFile(folder / "swollen.xlsx", "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            with new.open(name, "w") as part:
                part.write(old.read(name))
                part.writelines([b" " * 1_000_000] * 1_000 * ("sheet1" in name))


def seconds(work, *arguments):
    def once():
        start = time.process_time()
        work(*arguments)
        return time.process_time() - start

    return min(once() for _ in range(3))


def load(path):
    (game := path.with_name("game.yaml")).write_text(GAME.format(path.name))
    with suppress(*[cardrules.RuleError] * (path.stem == "swollen")):
        cardrules.load(game).new_game()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        write_lists(folder := Path(name))
        peer = seconds(lambda: [*openpyxl.load_workbook(folder / "plain.xlsx").active.values])
        print(f"{'openpyxl alone':<16}{peer:.2f} s")
        for each in ("plain.csv", "plain.xlsx", "effects.csv", "swollen.xlsx"):
            print(f"{each:<16}{(taken := seconds(load, folder / each)):.2f} s  {taken / peer:.1f} times that")
