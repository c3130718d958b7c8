"""A request that is turned down."""

from cardrules_dsl.words import Language

from ..text.languages import language


class Refusal(Exception):
    """`word` names the reason in the word catalogue. `status` is for a refusal over HTTP."""

    def __init__(self, word: str, status: int = 400, **gaps: str | int) -> None:
        super().__init__(language(None).word(word, **gaps))
        self.word, self.status, self.gaps = word, status, gaps


def told(reason: Exception, reader: Language) -> str:
    return reader.word(reason.word, **reason.gaps) if isinstance(reason, Refusal) else str(reason)
