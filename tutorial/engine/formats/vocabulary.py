"""The words that a typed play may hold."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

#: Unseen, though Unicode does not count them as formatting: selectors, a joiner and fillers.
_BLANK = {*map(chr, range(0xFE00, 0xFE10)), "\u034f", "\u3164", "\uffa0"}


def visible(text: str) -> str:
    """The text as it looks: accents composed, and without the characters that take no room."""
    if text.isascii():
        return text
    kept = (char for char in text if unicodedata.category(char) != "Cf" and char not in _BLANK)
    return unicodedata.normalize("NFC", "".join(kept))


def fold(text: str) -> str:
    """Lower case without accents, one character for each one given, so that offsets hold."""
    return "".join(unicodedata.normalize("NFKD", char)[0].lower()[0] for char in text)


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """Folded words and phrases, by what they stand for."""

    bar: frozenset[str] = frozenset()
    off: frozenset[str] = frozenset()
    no_move: frozenset[str] = frozenset()
    #: Words that join the two ends of a step, as in "8 to 4".
    links: frozenset[str] = frozenset()
    #: Words that add nothing, as in "from point 8". In these, `#` stands for any number.
    fillers: frozenset[str] = frozenset()
    reserve: frozenset[str] = frozenset()
    #: Words that repeat a step.
    twice: frozenset[str] = frozenset()
    three_times: frozenset[str] = frozenset()
    four_times: frozenset[str] = frozenset()

    def extended(
        self,
        bar: str = "",
        off: str = "",
        no_move: str = "",
        links: str = "",
        fillers: str = "",
        reserve: str = "",
        twice: str = "",
        three_times: str = "",
        four_times: str = "",
    ) -> Vocabulary:
        """This vocabulary with more words. Each argument is a comma-separated list."""
        return Vocabulary(
            self.bar.union(_phrases(bar)),
            self.off.union(_phrases(off)),
            self.no_move.union(_phrases(no_move)),
            self.links.union(_phrases(links)),
            self.fillers.union(_phrases(fillers)),
            self.reserve.union(_phrases(reserve)),
            self.twice.union(_phrases(twice)),
            self.three_times.union(_phrases(three_times)),
            self.four_times.union(_phrases(four_times)),
        )


def _phrases(text: str) -> Iterable[str]:
    folded = fold(visible(text)).replace("’", "'")
    return (" ".join(phrase.split()) for phrase in folded.split(",") if phrase.strip())


VOCABULARY = (
    Vocabulary()
    .extended(
        bar="bar, b",
        off="off, off the board, out, tray",
        no_move="pass, i pass, no move, no moves, no play, no legal move, no legal moves, "
        "no legal play, cannot move, can't move, cant move, can not move, i cannot move, "
        "i can't move, i cant move, cannot play, can't play, i cannot play, i can't play",
        links="to, on, through",
        fillers="from, the, my, point, points, checker, and, then, i, move, moved, play, played",
        reserve="res, reserve",
        twice="twice, two times, 2 times",
        three_times="three times, 3 times",
        four_times="four times, 4 times",
    )
    .extended(
        bar="barra",
        off="fora, fora do tabuleiro, bandeja",
        no_move="passo, passa, passar, passo a vez, passar a vez, passa a vez, eu passo, "
        "sem jogada, sem jogadas, sem movimento, sem lance, não posso jogar, não posso mover, "
        "não posso mexer, não consigo jogar, não consigo mover, não dá para jogar, "
        "não dá para mover, não há jogada, não tenho jogada, não pode mover, não pode jogar",
        links="para, pra, pro, até, a, ao, na",
        fillers="de, do, da, o, casa, casas, ponto, peça, a peça, e, depois, eu, "
        "mover, movo, mova, movi, jogo, joguei",
        reserve="reserva",
        twice="duas vezes, 2 vezes",
        three_times="três vezes, 3 vezes",
        four_times="quatro vezes, 4 vezes",
    )
    .extended(
        off="fuori, fuori dal tavoliere, vassoio",
        no_move="passare, passo il turno, passa il turno, nessuna mossa, non posso muovere, "
        "non posso muovermi, non posso giocare, non può muovere, non si può muovere, "
        "impossibile muovere, non ho mosse",
        links="al, alla, all', in, sulla",
        fillers="dal, dalla, dall', la, punta, punte, punto, pedina, poi, io, muovo, muovi, "
        "sposto, gioco",
        reserve="riserva",
        twice="due volte, 2 volte",
        three_times="tre volte, 3 volte",
        four_times="quattro volte, 4 volte",
    )
)
