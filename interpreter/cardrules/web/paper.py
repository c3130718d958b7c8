"""The deck as one self-contained page, to print and cut out. Each sheet fits both A4 and Letter."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import as_name, did_you_mean
from cardrules_dsl.tree import NOBODY

from ..author.explain import Entry, players_book
from ..engine.program import build_deck
from ..engine.rules import Rules
from ..text.theme import Theme
from .art import Artist
from .art.signs import safe
from .sheets import ROOM_IN_OWN_MARGINS, Sheet

OPENING = '<!doctype html>\n<html lang="en" class="cardrules-deck">'
_PLAIN_SHEET = Sheet()
_STYLE = """
@page { margin: 6mm; }
@page rules { margin: 12mm; }
body { margin: 0; color: #20242e; font: 11pt/1.35 system-ui, sans-serif; }
.sheet { display: grid; grid-template-columns: repeat(var(--across), auto); place-content: center; break-after: page; }
.sheet svg { display: block; direction: ltr; }
.backs { direction: rtl; } /* the sheet is turned over */
.backs, #rules:not(:checked) ~ .rules { display: none; }
.drawings { position: absolute; width: 0; height: 0; overflow: hidden; }
#backs:checked ~ .backs { display: grid; }
#rules:not(:checked) ~ .last.backs, #rules:not(:checked) ~ #backs:not(:checked) ~ .last { break-after: auto; }
.rules { page: rules; max-width: 180mm; margin: auto; font-size: 9.5pt; columns: 2; column-gap: 8mm; }
.rules h1, .rules > p { column-span: all; margin: 0 0 2mm; }
.rules h2 { margin: 3mm 0 1mm; font-size: 11pt; break-after: avoid; }
.rules ul { margin: 0; padding-inline-start: 4.5mm; }
/* Safari before 18.2, which brought text-box-trim too, keeps to its own margins. */
@supports (-webkit-hyphens: none) and (not (text-box-trim: none)) { .tight { display: none !important; } }
@supports (not (-webkit-hyphens: none)) or (text-box-trim: none) { .roomy { display: none !important; } }
@media print { body > header, body > input, body > label, .pack { display: none; } }
@media screen {
  body { padding: 1rem; background: #e9e7df; text-align: center; }
  label { margin-right: 1.5rem; }
  .sheet, .rules { width: 198mm; max-width: none; margin: 1.5rem auto; padding: 6mm; }
  .sheet, .rules { background: #fff; text-align: start; }
}
""" + "".join(f".across-{count} {{ --across: {count}; }}\n" for count in range(1, 7))
POLICY = f"default-src 'none'; img-src data:; style-src 'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'"


class Printed(NamedTuple):
    face: str
    back: str  # its other face; or `:` and the group whose back it has; or empty for the usual one


class _Side(NamedTuple):
    anchor: str
    name: str


def deck_page(rules: Rules, sheet: Sheet = _PLAIN_SHEET, language: str = "", only: Sequence[str] = ()) -> str:
    """`only` names the cards to print, if not all."""
    theme, packs = rules.theme.translated(language), printed_cards(rules, only)
    faces, artist, cards = theme.faces, Artist.of(theme), [card for pack in packs.values() for card in pack]
    high, bleed = round(100 * sheet.high / sheet.wide, 2), round(100 * sheet.bleed / sheet.wide, 2)
    drawings, sides = {"cuts": _cuts(high, bleed)}, {}
    for at, name in enumerate(dict.fromkeys(side for card in cards for side in card if side in faces)):
        drawings[f"face-{at}"] = artist.face(faces[name], high, bleed, on_paper=True)
        sides[name] = _Side(f"face-{at}", faces[name].name)
    for at, name in enumerate(dict.fromkeys(card.back for card in cards if card.back not in faces)):
        drawings[f"back-{at}"] = artist.back(high, bleed, rules.model.groups[name[1:]].back if name else None)
        sides[name] = _Side(f"back-{at}", "back")
    roomy, sheets = replace(sheet, room=ROOM_IN_OWN_MARGINS), []
    is_same = (roomy.cards, roomy.is_sideways) == (sheet.cards, sheet.is_sideways)
    for kind, layout in {"": sheet}.items() if is_same else {" tight": sheet, " roomy": roomy}.items():
        for at, (deck, pack) in enumerate(packs.items(), 1):
            sheets += [f'<h2 class="pack{kind}" dir="auto">{safe(theme.name("values", deck))}</h2>'] * bool(deck)
            sheets += _sheets([(sides[card.face], sides[card.back]) for card in pack], layout, kind, at == len(packs))
    size = f"{sheet.wide:g} × {sheet.high:g} mm" + f", with a bleed of {sheet.bleed:g} mm" * bool(bleed)
    title, newline = safe(theme.title), "\n"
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
<p>{len(cards)} card{"s" * (len(cards) != 1)} of {size}. Use your browser's Print, on A4 or Letter at 100 % scale,
and cut {"from mark to mark" if bleed else "along the lines"}.</p>
</header>
<input type="checkbox" id="rules"{" checked" * (not only)}> <label for="rules">With the rules</label>
<input type="checkbox" id="backs"{" checked" * any(card.back for card in cards)}>
<label for="backs">With backs: print on both sides, and flip on the long edge</label>
<svg class="drawings" aria-hidden="true"><defs>
{newline.join(f'<g id="{anchor}">{drawing}</g>' for anchor, drawing in drawings.items())}
</defs></svg>
{newline.join(sheets)}
{_rules(rules, theme)}
</body>
</html>
"""


def printed_cards(rules: Rules, only: Sequence[str] = ()) -> dict[str, list[Printed]]:
    """Each player's deck under its name, and under "" the other cards.

    Each of `only` is a deck, a card's name or id, a group or a value, perhaps with how many of each: `wild=2`."""
    deck, faces = build_deck(rules.model, rules.decks) if rules.decks else rules.deck, rules.theme.faces
    kinds = {kind.id: kind for kind in rules.model.kinds}
    packs: dict[str, list[Printed]] = {name: [] for name in (*rules.decks, "")}
    for card in deck.fronts:
        back = deck.backs[card] if deck.other[card] or not deck.backs[card] else f":{deck.backs[card]}"
        packs["" if deck.owners[card] == NOBODY else rules.decks[deck.owners[card]]].append(
            Printed(deck.ids[card], back)
        )
    if not only:
        return {name: pack for name, pack in packs.items() if pack}
    copies, chosen, whole = Counter(card for pack in packs.values() for card in pack), Counter[Printed](), {}
    for kind in (kinds[name] for name in sorted(kinds.keys() - {side for card in copies for side in card})):
        copies[Printed(kind.id, f":{kind.group}" * bool(rules.model.groups[kind.group].back))] = 0
    called = {name: [name, faces[name].name, kind.group, *kind.values.values()] for name, kind in kinds.items()}
    for written in only:
        name, _, count = written.rpartition("=") if re.search(r"= ?\d{1,3}$", written) else (written, "", "")
        exactly = [card for card, names in called.items() if name.strip() in names]
        if as_name(name) in rules.decks:
            whole[as_name(name)] = packs[as_name(name)] * int(count or 1)
        elif found := exactly or [card for card, names in called.items() if as_name(name) in map(as_name, names)]:
            chosen |= Counter({card: int(count or each) for card, each in copies.items() if {*card} & {*found}})
        else:
            known = dict.fromkeys([*rules.decks, *(each for names in called.values() for each in names)])
            raise usage_error("unknown-card", f"There is no card called '{name}'.", did_you_mean(name, known))
    if not 0 < (total := chosen.total() + sum(map(len, whole.values()))) <= limits.CARDS:
        raise usage_error("unknown-card", f"That is {total:,} cards. A page holds 1 to {limits.CARDS:,}.")
    return {name: pack for name, pack in (whole | {"": [*chosen.elements()]}).items() if pack}


def _sheets(cards: Sequence[tuple[_Side, _Side]], sheet: Sheet, kind: str, is_last: bool) -> list[str]:
    sheets = []
    for first in range(0, len(cards), sheet.cards):
        fronts, backs = zip(*cards[first : first + sheet.cards], strict=True)
        kinds = f"across-{sheet.across}{kind}{' last' * (is_last and first + sheet.cards >= len(cards))}"
        sheets.append(f'<div class="sheet {kinds}">{"".join(_card(each, sheet, 90) for each in fronts)}</div>')
        sheets.append(f'<div class="sheet backs {kinds}">{"".join(_card(each, sheet, -90) for each in backs)}</div>')
    return sheets


def _card(side: _Side, sheet: Sheet, turn: int) -> str:
    """On its side, a back turns the other way than its front, since the sheet is turned over."""
    wide, high = sheet.cell
    place = f"translate({wide / 2:g} {high / 2:g})rotate({turn * sheet.is_sideways})"
    place += f"translate({-sheet.wide / 2:g} {-sheet.high / 2:g})scale({sheet.wide / 100:g})"
    box = f'width="{wide:g}mm" height="{high:g}mm" viewBox="0 0 {wide:g} {high:g}"'
    uses = "".join(f'<use href="#{each}" transform="{place}"/>' for each in (side.anchor, "cuts"))
    return f'<svg {box} role="img" aria-label="{safe(side.name)}">{uses}</svg>'


def _cuts(high: float, bleed: float) -> str:
    """Crop marks lie in the bleed, so that none is left on a card."""
    if not bleed:
        return f'<rect width="100" height="{high:g}" fill="none" stroke="#888" stroke-width=".3" stroke-dasharray="1"/>'
    long = bleed * 0.7
    marks = "".join(f"M{x} {-bleed:g}v{long:g}M{x} {high + bleed:g}v{-long:g}" for x in (0, 100))
    marks += "".join(f"M{-bleed:g} {y:g}h{long:g}M{100 + bleed:g} {y:g}h{-long:g}" for y in (0, high))
    return f'<path d="{marks}" stroke="#fff" stroke-width="1"/><path d="{marks}" stroke="#000" stroke-width=".3"/>'


def _rules(rules: Rules, theme: Theme) -> str:
    book = players_book(rules, theme.language.code)
    sections = "".join(f'<h2 dir="auto">{safe(each.heading)}</h2>{_listed(each.entries)}' for each in book.sections)
    opening = f'<h1 dir="auto">{safe(book.title)}</h1><p dir="auto">{safe(book.about)}</p>'
    return f'<section class="rules" lang="{safe(theme.language.code)}">{opening}{sections}</section>'


def _listed(entries: Sequence[Entry]) -> str:
    items = "".join(
        f'<li dir="auto">{f"<b>{safe(entry.label)}:</b> " if entry.label else ""}{safe(entry.text)}'
        f"{_listed(entry.details)}</li>"
        for entry in entries
    )
    return f"<ul>{items}</ul>" if items else ""
