"""The deck as one self-contained page, to print and cut out. Nine cards fill a sheet of either A4 or Letter."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256

from ..author.explain import Entry, players_book
from ..engine.rules import Rules
from .art import Artist
from .art.signs import safe

OPENING = '<!doctype html>\n<html lang="en" class="cardrules-deck">'
CARDS_A_SHEET = 9
_STYLE = """
@page { margin: 10mm; }
body { margin: 0; color: #20242e; font: 11pt/1.35 system-ui, sans-serif; }
.sheet { display: grid; grid-template: repeat(3, 84mm) / repeat(3, 60mm); justify-content: center; break-after: page; }
.sheet svg { display: block; width: 60mm; height: 84mm; outline: .1mm dashed #888; outline-offset: -.05mm; }
.backs { direction: rtl; } /* the sheet is turned over */
.backs, #rules:not(:checked) ~ .rules { display: none; }
.drawings { position: absolute; width: 0; height: 0; overflow: hidden; }
#backs:checked ~ .backs { display: grid; }
#rules:not(:checked) ~ .last.backs, #rules:not(:checked) ~ #backs:not(:checked) ~ .last { break-after: auto; }
.rules { max-width: 180mm; margin: auto; font-size: 9.5pt; columns: 2; column-gap: 8mm; }
.rules h1, .rules > p { column-span: all; margin: 0 0 2mm; }
.rules h2 { margin: 3mm 0 1mm; font-size: 11pt; break-after: avoid; }
.rules ul { margin: 0; padding-inline-start: 4.5mm; }
@media print { body > header, body > input, body > label { display: none; } }
@media screen {
  body { padding: 1rem; background: #e9e7df; text-align: center; }
  label { margin-right: 1.5rem; }
  .sheet, .rules { width: 180mm; margin: 1.5rem auto; padding: 10mm; background: #fff; text-align: start; }
}
"""
POLICY = f"default-src 'none'; style-src 'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'"


def deck_page(rules: Rules) -> str:
    faces, cards = rules.theme.faces, rules.deck.ids[1:]
    artist = Artist(faces.values())
    anchors = {card: f"face-{at}" for at, card in enumerate(dict.fromkeys(cards))}
    drawings = {"back": artist.back()} | {anchor: artist.face(faces[card]) for card, anchor in anchors.items()}
    sheets = []
    for first in range(0, len(cards), CARDS_A_SHEET):
        some = cards[first : first + CARDS_A_SHEET]
        last = " last" if first + CARDS_A_SHEET >= len(cards) else ""
        sheets.append(
            f'<div class="sheet{last}">{"".join(_card(anchors[card], faces[card].name) for card in some)}</div>'
        )
        sheets.append(f'<div class="sheet backs{last}">{_card("back", "back") * len(some)}</div>')
    title, newline = safe(rules.title), "\n"
    return f"""{OPENING}
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title}: cards to cut out</title>
<style>{_STYLE}</style>
</head>
<body>
<header>
<h1 dir="auto">{title}</h1>
<p>{len(cards)} cards. Use your browser's Print, on A4 or Letter at 100 % scale, and cut along the lines.</p>
</header>
<input type="checkbox" id="rules" checked> <label for="rules">With the rules</label>
<input type="checkbox" id="backs"> <label for="backs">With backs, for two-sided printing</label>
<svg class="drawings" aria-hidden="true"><defs>
{newline.join(f'<g id="{anchor}">{drawing}</g>' for anchor, drawing in drawings.items())}
</defs></svg>
{newline.join(sheets)}
{_rules(rules)}
</body>
</html>
"""


def _card(anchor: str, name: str) -> str:
    return f'<svg viewBox="0 0 100 140" role="img" aria-label="{safe(name)}"><use href="#{anchor}"/></svg>'


def _rules(rules: Rules) -> str:
    book = players_book(rules)
    sections = "".join(f'<h2 dir="auto">{safe(each.heading)}</h2>{_listed(each.entries)}' for each in book.sections)
    opening = f'<h1 dir="auto">{safe(book.title)}</h1><p dir="auto">{safe(book.about)}</p>'
    return f'<section class="rules">{opening}{sections}</section>'


def _listed(entries: Sequence[Entry]) -> str:
    items = "".join(
        f'<li dir="auto">{f"<b>{safe(entry.label)}:</b> " if entry.label else ""}{safe(entry.text)}'
        f"{_listed(entry.details)}</li>"
        for entry in entries
    )
    return f"<ul>{items}</ul>" if items else ""
