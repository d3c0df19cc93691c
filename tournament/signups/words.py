"""The words by which a line shows what it is. Patterns are matched against `plain` text."""

import re
from enum import Enum, auto
from functools import lru_cache

from tournament.text import fold

JOINER = re.compile(r"(\s+c/\s*|\s*[/\\&+;,]\s*(?:e\s+)?|\s+(?:e|and|com|x)\s+)", re.IGNORECASE)
CONTACT = re.compile(
    r"(?:\b(?:tel|fone|cel|cpf|rg|e-?mail)\b[.:]?\s*)?"
    r"(?:(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.-]+|\+?\(?\d(?:[ ().-]{0,2}\d){7,})",
    re.IGNORECASE,
)
_MOMENT = re.compile(r"\d{1,4}[/-]\d{1,2}\b|\b\d{1,2}(h\b|h\d\d|hs|:\d\d)|R\$|https?://|www\.", re.IGNORECASE)
_EMPTY = re.compile(
    r"|e|x+|n a|nao|nao (tem|temos|tenho|ha|possui|sei)|nenhuma?|none|null|tbd|vag[ao]s?( livre| aberta| disponivel)?"
    r"|livre|(em )?aberto|disponivel|(parceir[oa] )?a (definir|confirmar)|parceir[oa]|alguem"
    r"|(sem|falta|procura|procurando|precisa de|aguardando) (parceir[oa]|dupla|par|nome|clube|reserva)"
)
_CHATTER = re.compile(
    r"(\d+ ?[oa]? )?(grande |super )?(torneio|campeonato|copa|festival|truco|trucada|lista|inscri\w+|inscrit\w+"
    r"|pix|chave pix|local|data|dia|horario|hora|inicio|valor|taxa|endereco|obs|observa\w+|atencao|aviso|importante"
    r"|bo[ma] (dia|tarde|noite|sorte|jogo)|ola|oi|pessoal|galera|gente|obrigad\w|valeu|abracos?|vamos|bora|favor"
    r"|por favor|quem|coloque\w*|copie\w*|segue|faltam?|restam?|vagas|ultimas|organiza\w+|realizacao|apoio|patrocinio"
    r"|contato|informacoes|duvidas|pagamento|premi\w+|regras|regulamento|lugar|categoria|total|subtotal|soma"
    r"|sabado|domingo|(segunda|terca|quarta|quinta|sexta)( feira)?|hoje|amanha|confirmad[oa]s|(duplas|equipes|trios)"
    r"|mensagem|midia|as mensagens|atualizad\w|gerado|exportado|tournament|sign ups?|entries|saturday|sunday|hello)\b"
)
_TEAM = re.compile(r"^(os|as|los|the|dupla|equipe|time|team|trio|turma|familia|irmaos|amigos|reis) \w|\bcia$")
_CLUB = re.compile(r"\b(clube?|gremio|bar|boteco|associacao|sociedade|atletico|liga|aabb|ctg|aa|ec|fc|ac|sesi|sesc)\b")
_PARTICLES = {"d", "da", "das", "de", "di", "do", "dos", "del", "e", "o", "van", "von"}
SURNAMES = frozenset(
    "silva souza sousa santos oliveira costa castro lima melo mello almeida albuquerque andrade vasconcelos sa "  # noqa: SIM905
    "carvalho pereira ferreira rodrigues alves gomes ribeiro martins rocha barros freitas moura campos cunha "
    "azevedo abreu araujo menezes meneses brito faria mota matos mattos moraes morais noronha paiva pinto".split()
)


class Section(Enum):
    ENTRIES = auto()
    WAITING = auto()
    WITHDRAWN = auto()
    ASIDE = auto()


_WAITING = re.compile(
    r"((segue|abaixo) )?(a )?((lista|fila|duplas?|equipes?) )?((de|da|em|na) )?"
    r"(espera|reservas?|suplentes?|excedentes|aguardando( vagas?)?|wait(ing)? ?list|reserves)\b"
)
_SECTIONS = {
    Section.WAITING: _WAITING,
    Section.WITHDRAWN: re.compile(r"(duplas )?(desistencias?|desistentes?|desistiram|cancelad[oa]s|sairam|withdrawn)"),
    Section.ASIDE: re.compile(r"regras( \w+){0,3}|regulamento|premiacao|premios?|avisos|observacoes|rules|prizes"),
    Section.ENTRIES: re.compile(r"(lista (de )?)?(duplas |equipes )?(confirmad[oa]s|inscrit[oa]s|titulares|principal)"),
}


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Only the words and numbers, without accents or case, a space between each."""
    return " ".join(re.findall(r"[^\W\d_]+|\d+", text.lower() if text.isascii() else fold(text)))


def section_of(heading: str, *, below_entries: bool = False) -> Section | None:
    """The section that a heading opens. Below the entries, "Lista de espera" may go on with an explanation."""
    if below_entries and _WAITING.match(plain(heading)) and not re.match(r"(reserva|suplente) ", plain(heading)):
        return Section.WAITING
    return next((section for section, pattern in _SECTIONS.items() if pattern.fullmatch(plain(heading))), None)


def is_empty(text: str) -> bool:
    """Whether this stands for nobody: "???", "vaga", "a definir"."""
    return bool(_EMPTY.fullmatch(plain(text)))


def is_chatter(text: str) -> bool:
    return bool(_CHATTER.match(plain(text)) or _MOMENT.search(text) or text.endswith(":"))


def is_figure(text: str) -> bool:
    """Whether this is a number, a date, a price or a way to reach somebody."""
    rest = _MOMENT.sub("", CONTACT.sub("", text))
    return bool(text) and not re.search(r"[^\W\d_]", re.sub(r"\b([AP]M|GMT|BRT)\b|(?<=\d)[ºª°T]", "", rest))


def is_team_name(text: str) -> bool:
    return bool(_TEAM.search(plain(text))) or text.endswith("!")


def is_club_name(text: str) -> bool:
    """Whether this sounds like a club, which "Zé do Bar" does not."""
    return bool(_CLUB.search(re.sub(r"\bd[oa] \w+", "", plain(text))))


def is_proper_name(text: str) -> bool:
    """Whether this is a few words with capitals, like a name and unlike a remark."""
    words = _words(text)
    return 0 < len(words) <= 6 and not any(word.islower() for word in words) and not is_figure(text)


def is_sentence(text: str) -> bool:
    """Whether this has too many words in lower case to be even a carelessly typed name."""
    return sum(word.islower() for word in _words(text)) > 3


def _words(text: str) -> list[str]:
    return [word for word in text.split() if word.lower() not in _PARTICLES]
