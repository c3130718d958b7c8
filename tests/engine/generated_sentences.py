"""Random conditions, values and effects that are well typed and keep the secrets that they must.

A form is a sentence with gaps. `<N>` is a number, `<C>` a card, `<P>` a player or nobody, `<S>` somebody, `<V>` a
colour, `<R>` a rank, `<F>` a flag and `<Z>` a zone; with an S behind, a list. `<A>` is an effect of one line, `<E>` any
effect and `<B>` a block. `$C` names a new card, which a gap such as `<F+>` can read. `<Z=>` is the same zone each time,
`<N.>` is known to everyone, and `<N*>` may read anything. A form that starts with `!` reads secrets, one with `~` reads
those of `player`, and one with `?` may be a fault and is picked seldom. A kind's first form has no gap of that kind.
"""

import re
import textwrap
from dataclasses import dataclass, field, replace
from itertools import count

PUBLIC, OWN, ALL = range(3)  # what a sentence may read

FORMS = {
    "N": """
        n | 0 | 1 | 2 | 3 | size | round | tally | total | <S>'s chips | <P>'s score | ~player's plan | !<P>'s plan |
        !code | count(<CS>) | count(<PS>) | count(<NS>) | count(<Z!>) | <C>'s points | (<N> + <N>) | (<N> - <N>) |
        (-<N>) | (<N> * <N> mod 7) | (<N> / 2) | (<N> / -3) | (<N> mod 3) | (<N> mod -2) | sum(<NS>) |
        sum(<CS>'s points) | sum(<N+> for $C in <CS>) | highest(<NS>) | lowest(<NS>) | highest(<N+> for $P in <PS>) |
        top(<NS>) | first(<NS>) | from-top(<NS>, <N>) | place(<V>) | place(<R>) | number(<R>) |
        (if <F> then <N> else <N>)
    """,
    "NS": """
        trail | [<N>, <N>] | numbers(<N> mod 3, 3) | numbers(1, <N> mod 4) | <CS>'s points | <PS>'s score |
        <PS>'s chips | (<NS> + <N>) | (<NS> + <NS>) | distinct(<NS>) | (<NS> without <N>) | (<NS> with <NS>) |
        top(<NS>, <N>) | (every $N in <NS> where <F+>) | distinct(<N+> for $C in <CS>)
    """,
    "C": """
        top(pile) | top(heap) | marked | !kept | top(<CS>) | last(<CS>) | first(<CS>) | from-top(<CS>, <N>) |
        (if <F> then <C> else nothing) | first(<CS> with highest rank) | first(<CS> with lowest points)
    """,
    "CS": """
        <Z> | <Z> | <Z> | <Z> | deck | !players' hand | !<PS>'s hand | !players' <EACH> | !noted | [<C>, <C>] |
        (<CS> with <V>) | (<CS> with [1, jack]) | (<CS> with court) | (<CS> without <C>) | (<CS> without <CS>) |
        (<CS> without <R>) | (<CS> + <CS>) | (<CS> + <C>) | top(<CS>, <N>) | distinct(<CS>) |
        (every $C in <CS> where <F+>) | (<CS> with lowest points) | (<CS> with highest rank) |
        distinct(<CS+> for $P in <PS>) | (if <F> then <CS> else [])
    """,
    "S": """
        current-player | next(<S>) | next(<S>, <N>) | previous(<S>) | first(players with highest score) |
        last(others(<S>)) | top(players with lowest chips)
    """,
    "P": """
        <S> | <S> | <S> | someone | winner | next(<P>) | previous(<P>) | next(<P>, <N>) | first(<PS>) | top(<PS>) |
        from-top(<PS>, 2) | !owner(<C>) | !owner(red-1) | !owner(jack) | (if <F> then <P> else nobody)
    """,
    "PS": """
        players | everyone | crowd | winners | others(<P>) | [<S>] | [<P>, <P>] | (<PS> + <S>) | (<PS> without <P>) |
        (every $P in <PS> where <F+>) | (<PS> with highest score) | (<PS> with lowest chips) | distinct(<PS>) |
        !answered(agree) | !answered(bet, agree) | !(<PS> with highest plan)
    """,
    "V": """
        trump | red | blue | <C>'s colour | next(<V>) | previous(<V>) | next(<V>, <N>) | first(<VS>) | top(<VS>)
    """,
    "VS": """
        all(colour) | <CS>'s colour | distinct(<VS>) | (<VS> without <V>) | [<V>, <V>]
    """,
    "R": """
        jack | <C>'s rank | <C>'s rank | next(<R>) | previous(<R>) | next(<R>, <N>) | from-top(all(rank), <N>)
    """,
    "F": """
        (n < 2) | true | false | wild | (style is bold) | (mood is calm) | (phase is early) | <S>'s done |
        (<N> < <N>) | (<N> <= <N>) | (<N> > <N>) | (<N> >= <N>) | (<N> is <N>) | (<N> is not <N>) | (<R> < <R>) |
        (<R> >= <R>) | (<V> is <V>) | (<C> is <C>) | (<C> is <V>) | (<C> is not <R>) | (<C> is 2) | (<C> is court) |
        (<C> is red-1) | (<C> is nothing) | (<C>'s id is <C>'s id) | (<C>'s group is plain) | (<C> is in [1, jack]) |
        (<P> is <P>) | (<P> is nobody) | (<CS> is empty) | (<NS> is not empty) | (<CS> has <V>) | (<CS> has no <R>) |
        (<CS> has only <V>) | (<CS> has <C>) | (<CS> has <VS>) | (<C> is in <CS>) | (<V> is in <CS>) |
        (<P> is in <PS>) | (<N> is not in <NS>) | (<NS> has <N>) | (<CS> is <CS>) | (<NS> is <NS>) |
        (<F> and <F>) | (<F> or <F>) | (not <F>) | (some $C in <CS> where <F+>) | (no $P in <PS> where <F+>) |
        (some $N in <NS> where <F+>) | (<P> has turn) | (<P> can rest) | (if <F> then <F> else <F>)
    """,
    "CALM": """
        add 1 to n | set n to <N> mod 5 | subtract 1 from n | add <N> mod 3 to tally | add 1 to total |
        set code to <N> mod 9 | set <S>'s plan to <N> mod 4 | add <N> mod 4 to <S>'s chips | set kept to <C> |
        set marked to <C.> | set noted to top(<CS>, 4) | add <C> to noted | remove <V> from noted |
        set trail to top(<NS>, 4) | add <N> mod 5 to trail | remove <N> from trail | set someone to <P> |
        add <S> to crowd | remove <P> from crowd | set trump to <V> | set mood to tense | set mood to calm |
        add <N> mod 5 to <S>'s score | subtract 1 from <S>'s score | reverse direction | shuffle <Z> |
        show <C> to everyone | show <Z> to <S> | show <CS> to <PS> | say news | say "{<N.>}, {<C.>}." to <PS> |
        say "{<PS.>}: {<CS.>}" | say "{<V.>} {<F.>} {<NS.>} {<P.>}" to <S> | ~say "{player's hand}" to player |
        ?set n to <N> / <N> mod 5 | ?set <P>'s chips to 1 | ?set n to (n + 2) * 40000 * 40000
    """,
    "CARDS": """
        move 1 from stock to <Z> | move <C> to <Z> | move <C> under <Z> | move top(<CS>, 3) to <Z> |
        move top(<CS>, 3) under <Z> | move <Z> to <Z> | move <Z> under <Z> | move players' <EACH> to <Z> |
        move players' <EACH> under <Z> | move <N> mod 4 from <Z> to <Z> | move 2 from stock to <S>'s hand |
        move 3 from <Z> under <Z> | move <V> from <Z> to <Z> | move red-1 from <Z> under <Z> |
        move <Z=> with <V> from <Z=> to <Z> | move first(<Z=>) from <Z=> to <Z> | ?move <C> from <Z> to <Z> |
        deal 1 from stock to each hand | deal <N> mod 3 from <Z> to each <EACH> | deal all from <Z> to each <EACH> |
        swap <Z> with <Z> | rotate each <EACH> | ?move 1 from stock to <P>'s hand
    """,
    "CUT": """
        cut <Z=> for someone by highest points if count(distinct(<Z=>'s points)) > 2 |
        cut stock for someone by lowest rank among plain if count(distinct(stock's points)) > 3
    """,
    "FLOW": """
        end turn | give turn to <S> | begin early | begin late | ask <S> to vote | ask <PS> to vote |
        ask everyone to race | ask others(<S>) to race | announce bell | announce hit(<S>, <C>) | ?give turn to <P>
    """,
    "END": """
        end round | end round won by <PS> | end round won by <P> | end round won by <S> |
        end game won by <PS> | end game
    """,
    "A": "<CALM>",
    "E": r"""
        <A> | <A> | <A> | <A> | <A> | <A> if <F> | <A> if <F> | if <F>: <A> | if <F>:<B>\nelse:<B> |
        if <F>:<B>\nelse if <F>: <A>\nelse: <A> | for each $C in top(<CS>, 3):<B+> | for each $S in players:<B+> |
        for each $N in top(<NS>, 2): <A+> | repeat <N> mod 3 times:<B> |
        let $N be <N> mod 3\nwhile $N < 3 and <F+>:\n  add 1 to $N\n  <A+> | let $CS be <CS>\n<A>\n<E+> |
        let $C be <C>\n<E+> | let $N be <N>\nset $N to <N+> mod 6\n<E+> | let $P be <P>\n<E+>
    """,
}
_GAP = re.compile(r"<([A-Z]+)([+=.!*]?)>")
_NEW_NAME = re.compile(r"\$([A-Z]+)")
_DEEPEST = 3
_RISK = 0.12


def forms_in(table):
    return {
        kind: [form.strip().replace(r"\n", "\n") for form in re.split(r"\s\|\s", text)] for kind, text in table.items()
    }


@dataclass(frozen=True)
class Scope:
    sight: int = ALL
    names: tuple = ()  # (kind, name, the sight that is needed to read it), the newest last
    more: dict = field(default_factory=dict)  # further forms, by kind
    depth: int = 0

    def knowing(self, kind, name, sight=PUBLIC):
        return replace(self, names=(*self.names, (kind, name, sight)))

    def offering(self, kind, *forms):
        return replace(self, more={**self.more, kind: [*self.more.get(kind, ()), *forms]})

    def seeing(self, sight):
        return replace(self, sight=sight)

    def allows(self, form):
        if form[0] == "~":
            return self.sight >= OWN and any(name == "player" for _, name, _ in self.names)
        return form[0] != "!" or self.sight == ALL


class Sentences:
    def __init__(self, random, forms):
        self.random, self.forms, self.numbers = random, forms, count(1)

    def fill(self, form, scope):
        inner, same = replace(scope, depth=scope.depth + 1), {}
        wider = inner
        if new := _NEW_NAME.search(form):
            name = f"{new[1].lower()}{next(self.numbers)}"
            form, wider = form.replace(new[0], name), inner.knowing(new[1], name, scope.sight)

        def gap(found):
            kind, how = found.groups()
            if how == "=":
                return same.get(kind) or same.setdefault(kind, self.any(kind, inner))
            if how == "!":  # a hidden zone, of somebody whom everyone knows
                return self.fill(self.random.choice(self.forms[kind]).lstrip("!~").replace("player'", "<S>'"), inner)
            return self.any(kind, {"+": wider, ".": inner.seeing(PUBLIC), "*": inner.seeing(ALL)}.get(how, inner))

        return _GAP.sub(gap, form)

    def any(self, kind, scope):
        random = self.random
        if kind == "B":
            return "\n" + textwrap.indent(self.effects(scope, random.randint(1, 2)), "  ")
        kinds = (kind, "S") if kind == "P" else (kind,)
        names = [name for of, name, sight in scope.names if of in kinds and sight <= scope.sight]
        if names and random.random() < 0.55:
            return names[-1] if random.random() < 0.6 else random.choice(names)
        if kind in ("A", "CALM", "CARDS", "FLOW"):
            scope = replace(scope, depth=0)  # so that an effect has room for its values
        elif scope.depth >= _DEEPEST and kind not in ("Z", "EACH"):
            return self.fill(random.choice(self._plain(kind, scope)), scope)
        while True:
            form = random.choice([*self.forms[kind], *scope.more.get(kind, ())])
            if scope.allows(form) and (form[0] != "?" or random.random() < _RISK):
                return self.fill(form.lstrip("!~?"), scope)

    def _plain(self, kind, scope):
        first, *rest = self.forms[kind]
        gapless = [form.lstrip("!~") for form in rest if scope.allows(form) and not _GAP.search(form)]
        return [first] * (1 + len(gapless) // 2) + gapless

    def effects(self, scope, lines):
        return "\n".join(self.any("E", scope) for _ in range(lines))
