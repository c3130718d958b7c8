"""Turns an English sentence about its reader into one to them: "Ana draws and passes." is "You draw and pass."

A rule file's texts are free, so this goes by word order. A sentence that it is not sure of keeps the name.
"""

import re

from .theme import Theme

READER = "\ue000"  # stands for the reader's name while a text is worded

_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go", "isn't": "aren't"}
_IRREGULAR |= {"doesn't": "don't", "hasn't": "haven't", "wasn't": "weren't"}
_UNCHANGED = """must can cannot can't may might will won't would should could did didn't had held won lost took drew got
    made went paid laid said gave bid put led kept left found caught dealt bought sold chose beat cut hit threw came ran
    fell broke built spent stole struck stood began became brought fought met rose sent set shot told"""
# After "and", a word that ends in s may be a plural, so there only these count as verbs.
_VERBS = """adds asks attacks banks begins bets bids builds burns busts buys calls catches chooses claims collects
    completes deals discards draws drops earns ends finishes flips folds gains gets gives heals holds keeps knocks lays
    leads leaves loses makes misses moves names needs owes passes pays picks plays puts raises receives returns reveals
    rolls says scores sells shows shuffles sits skips spends stands starts stays steals stops swaps takes throws tries
    turns uses waits wins"""
_ADVERB = r"(?: (?:now|also|just|still|then|so|\w+ly))*"
_OPENER = r"(?:^|[,;:] |\b(?:[Aa]nd|[Bb]ut|[Ss]o|[Ii]f|[Ww]hen|[Bb]ecause|[Aa]s|[Tt]hen|that|while|until|[Nn]ow) )"
_SUBJECT = re.compile(rf"(?:{_OPENER}{READER}|{READER}, who){_ADVERB} (?!and\b|or\b|who\b)([a-z']+)")
_FURTHER_VERB = re.compile(
    rf"((?:,| and| but| then| or){_ADVERB} )(?!(?:as|less|plus|minus|unless)\b)([a-z']+s|\w+n't)\b"
)
_OTHER_SUBJECT = re.compile(r" (?:which|who|that|it)\b|(?:,| and| but) (?:the |an? |[A-Z])|$")
_OBJECT = re.compile(rf"(?:{_OPENER}|\b(?:to|from|for|with|by|of|on|at|than|after|before|\w+s|\w+ed) ){READER}")


def speaks_english(theme: Theme) -> bool:
    return theme.language.code.partition("-")[0] == "en"


def addressed(text: str, name: str) -> str:
    """`text` has READER wherever `name` would stand."""
    sentences = re.split(r"(?<=[.!?] )", text)
    return "".join((READER in each and _to_reader(each)) or each.replace(READER, name) for each in sentences)


def _to_reader(sentence: str) -> str | None:
    sentence = re.sub(f"^{READER}['’]s", "Your", sentence)
    sentence = re.sub(f"{READER}['’]s", "your", sentence)
    if len(_OBJECT.findall(sentence)) < sentence.count(READER) or re.search(r"\b(they|their|them)", sentence):
        sentence = _own_things(sentence)
    for subject in [*_SUBJECT.finditer(sentence)][::-1]:
        is_one_of_several = subject[0].startswith("and")
        verb = _plain(subject[1]) or (subject[1] if is_one_of_several else None)
        clause, *others = re.split("(?=[:;])", sentence[subject.end() :])
        if verb is None or (clause := _further_verbs(clause)) is None:
            return None
        sentence = "".join([sentence[: subject.start(1)], verb, clause, *others])
    sentence = sentence.replace(f"{READER}, who ", f"{READER}, and {READER} ")
    return re.sub(f"^{READER}", "You", sentence).replace(READER, "you") or None


def _own_things(sentence: str) -> str:
    """Empty unless "their" can only be the reader's: they open the sentence, and no other name comes before it."""
    mine = re.fullmatch(f"({READER} [^A-Z{READER}]*?)\\btheir\\b([^{READER}]*)", sentence)
    return f"{mine[1]}your{mine[2]}" if mine and not re.search(r"\b(they|their|them)", mine[1] + mine[2]) else ""


def _further_verbs(clause: str) -> str | None:
    """Those that share the first verb's subject."""
    other = _OTHER_SUBJECT.search(clause)
    assert other
    own, rest = clause[: other.start()], clause[other.start() :]
    is_known = all(found[2] in _IRREGULAR or found[2] in _VERBS.split() for found in _FURTHER_VERB.finditer(own))
    if not is_known or _FURTHER_VERB.search(rest):
        return None
    return _FURTHER_VERB.sub(lambda found: f"{found[1]}{_plain(found[2])}", own) + rest


def _plain(verb: str) -> str | None:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb.endswith("ed") or verb in _UNCHANGED.split():
        return verb
    if not verb.endswith("s"):
        return None
    return (
        re.sub(r"(?<=\w\w)ies$", "y", verb)
        if verb[2:].endswith("ies")
        else re.sub(r"((?<=ch|sh|ss|zz)e|(?<=x)e)?s$", "", verb)
    )
