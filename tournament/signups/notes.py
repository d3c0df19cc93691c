"""Understands the notes that people put beside names: "(pago)", "✅", "reserva: Tonho"."""

import re

from tournament.signups.drafts import Draft
from tournament.signups.words import CONTACT, JOINER, is_empty, plain

BRACKETS = re.compile(r"[(\[{]([^()\[\]{}]*)(?:[)\]}]|$)")
_TICK = re.compile("[✅✔✓☑💰💵💲]\ufe0f?")
_YES = re.compile(r"s|sim|y|yes|x|ok|1|true|verdadeiro")
_PAID = re.compile(
    r"(ja |pix )?(pag[oa]s?|pagou|pagaram|pg|pgto ok|paid|quitad[oa])( (no|em|via))?( pix| dinheiro)?( r)?[ \d]*"
)
_IDLE = re.compile(
    r"ok|pix|dinheiro|confirmad[oa]s?|confirmed|inscrit[oa]|pendente|devendo|deve|unpaid|not paid|a pagar|isent[oa]"
    r"|(nao|falta|vai|vao) (pag\w+|pg|o pix|pix)|pagam? (no dia|na hora|depois|na mesa)|capitao?|r [\d ]+"
)
_WAITING = re.compile(r"((na|em) )?((lista|fila) de )?espera|suplentes?|aguardando vaga|wait(ing)? ?(list)?(ed)?")
_WITHDRAWN = re.compile(
    r"(inscricao )?(desist(iu|iram|ente|encia)|cancel(ad[oa]|ou|aram|l?ed)|saiu|sairam|withdr[ae]wn?)\b.*"
    r"|nao (vai|vao|vem)( mais)?"
)
_RESERVE = re.compile(r"(?:reservas?|reserves?|res|suplente|sub)\b[\s.:=-]*(.*)", re.IGNORECASE)
_CLUB = re.compile(r"(?:clube?|cidade)\s*:\s*(.+)", re.IGNORECASE)
_SEED = re.compile(r"(?:cabeca(?: de chave)?|seed)(?: n ?o?)? (\d{1,4})|(\d{1,4}) [oa]? ?cabeca de chave")


def take_note(text: str, draft: Draft) -> bool:
    """Records what a note says. False if it says nothing known."""
    words = plain(text)
    if _PAID.fullmatch(words):
        draft.paid = True
    elif _WAITING.fullmatch(words) or words == "reserva":
        draft.waiting = True
    elif _WITHDRAWN.fullmatch(words):
        draft.withdrawn = True
    elif seed := _SEED.fullmatch(words):
        draft.seed = int(seed[1] or seed[2]) or None
    elif reserve := _RESERVE.fullmatch(text.strip()):
        draft.reserves += [name for name in JOINER.split(reserve[1])[::2] if not is_empty(name)]
    elif club := _CLUB.fullmatch(text.strip()):
        draft.club = club[1]
    else:
        return bool(_IDLE.fullmatch(words))
    return True


def without_notes(text: str, draft: Draft) -> str:
    """The text less its ticks, contact details and known notes in brackets, which are recorded."""
    draft.paid |= bool(_TICK.search(text))
    text = CONTACT.sub(" ", _TICK.sub(" ", text))
    text = BRACKETS.sub(lambda note: " " if not plain(note[1]) or take_note(note[1], draft) else note[0], text)
    return " ".join(text.split()).strip(" -–—")


def without_last_note(text: str, draft: Draft) -> str:
    """The text less a note that trails it with no punctuation: "Nena pago"."""
    words = text.split()
    for start in range(max(1, len(words) - 4), len(words)):
        tail = " ".join(words[start:])
        if plain(words[start - 1]) in ("do", "da", "de") or plain(tail).startswith(("capit", "dinheiro", "reserva ")):
            continue
        if not _RESERVE.match(tail) and take_note(tail, draft):
            return " ".join(words[:start])
    return text


def is_yes(text: str) -> bool:
    words = plain(text)
    return bool(_TICK.search(text) or _YES.fullmatch(words) or words.startswith(("sim ", "yes ")))


def says_paid(text: str) -> bool:
    """What a cell of the payment column says: a yes, a way of paying or an amount."""
    words = plain(text)
    return is_yes(text) or bool(_PAID.fullmatch(words) or re.fullmatch(r"pix|dinheiro|(r )?[1-9][\d ]*", words))


def is_status(text: str) -> bool:
    return is_yes(text) or plain(text) in ("nao", "no", "n", "false", "falso") or take_note(text, Draft(0, text))
