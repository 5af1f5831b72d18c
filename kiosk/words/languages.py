"""The languages that the kiosk plays in: one record for each, with all that the code knows of it.

A text field is a list parted by spaces. A rule is `pattern>replacement`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_uppercase
from types import MappingProxyType

from kiosk.errors import BadInput


@dataclass(frozen=True, slots=True)
class Grammar:
    """What makes two spellings one word."""

    plurals: str = ""
    """Rules from the end of a regular plural to that of its singular, on `bare` keys."""
    sounds: str = ""
    """Rules, applied in order, that make the spellings of one sound equal."""
    confused_initials: str = ""
    """Pairs of first letters that are mistaken for each other."""
    links: str = ""
    """Words after which a phrase names another thing: cups OF tea, pommes DE terre."""
    leading_adjectives: str = ""
    """Adjectives that stand before their noun and are nouns as well."""
    compound_joints: tuple[str, ...] = ()
    """What may stand between the parts of a compound, in a language that puts its noun last."""
    adjective_ending: str = ""
    double_letter_sounds: tuple[tuple[str, str], ...] = ()
    """Doubled letters that are a sound of their own. Any others are heard as one."""
    long_spellings: tuple[tuple[str, str], ...] = ()
    """Chapo is three edits from chapeau, but one slip."""
    has_umlauts: bool = False
    capitalises_nouns: bool = False
    types_accent_as_apostrophe: bool = False
    """Italians write papa' for papà, above all in capitals."""
    has_rare_homophones: bool = False
    """The lexicon holds "weel" and "sord", but a player who writes those means wheel and sword."""


@dataclass(frozen=True, slots=True)
class ListWords:
    """What players write on a list besides its entries."""

    ands: str = ""
    round: str = ""
    ordinals: str = ""
    numbers: str = ""
    """These two count rounds. They are patterns, without accents."""
    name: str = ""
    total: str = ""
    points: str = ""
    title: str = ""
    colours: str = ""
    """Where adjectives follow their noun: the colours that are nouns as well."""


@dataclass(frozen=True, slots=True)
class Language:
    """A language of play. The easy deck is `deck` without `hard_letters`."""

    code: str
    name: str
    deck: str
    hard_letters: str
    articles: tuple[str, ...]
    """In lower case, each before any shorter one that it begins with. Elided ones end in '.
    An elided d' counts as one."""
    keyboard: tuple[str, ...] = ()
    """The rows of the keyboard on the screen."""
    grammar: Grammar = Grammar()
    list_words: ListWords = ListWords()


def _each(text: str) -> tuple[str, ...]:
    return tuple(text.split(","))


_RECORDS = (
    Language(
        "en",
        "English",
        deck=ascii_uppercase,
        hard_letters="QUXYZ",
        articles=_each("a,an,the"),
        keyboard=("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-é"),
        grammar=Grammar(
            plurals="(?<!s)s> (?<=[sxzo])es> (?<=[cs]h)es> ies>y ves>f ves>fe men>man",
            sounds="ph>f ^kn>n ^wr>r (?<=[wrg])h> ^swo>so t?ch>C dg>g s?c(?=[eiy])>s [cq]>k"
            " x>ks z>s y>i le$>el e[ai]|ie>e oa>o ai>a"
            " (?<=[aeiou][^aeiou])[aeiou]+(?=[^aeiou])>a"
            " (?<=[aeiou][^aeiou]{2})[aeiou]+(?=[^aeiou])>a",
            confused_initials="ck cs fp gj kn rw",
            links="of in on with for at to by and up",
            leading_adjectives="big black blue bright brown clean clear cold cool dark deep empty"
            " fair fat flat giant golden gray green grey heavy high hot large little long low new"
            " old open pink purple red round sharp short small smooth square sweet tall thick thin"
            " warm wet white wide wild yellow young",
            compound_joints=("",),
            has_rare_homophones=True,
        ),
        list_words=ListWords(
            ands="and",
            round="round letter",
            ordinals="first second third fourth fifth sixth seventh eighth ninth tenth last"
            " final next",
            numbers="one two three four five six seven eight nine ten",
            name="name player team",
            total="total tot sum score points",
            points="point points pt pts",
            title="word words thing things list answers",
        ),
    ),
    Language(
        "it",
        "Italiano",
        deck="ABCDEFGHILMNOPQRSTUVZ",
        hard_letters="HQUZ",
        articles=_each(
            "il,lo,la,i,gli,le,l',un',un,uno,una,del,dello,della,dell',dei,degli,delle,d'"
        ),
        keyboard=("1234567890", "àèéìòù", "qwertyuiop", "asdfghjkl'", "zxcvbnm-"),
        grammar=Grammar(
            plurals="i>o i>e (?<!i)i>io (?<=[cg])hi>o e>a (?<=[cg])he>a (?<=[cg])e>ia"
            " (?<=ist)i>a (?<!s)s>",
            sounds="ph>f c?qu>cu ch|c?k>c (?<!g)h> [yj]>i (?<=[cg])ie>e gli>li gni>gn"
            " n(?=[bp])>m x>cs",
            confused_initials="ck cq ha ho",
            links="a al alla con d da dei del dell della delle di in per su",
            leading_adjectives="piccolo vecchio bello",
            types_accent_as_apostrophe=True,
        ),
        list_words=ListWords(
            ands="e ed",
            round="turno lettera manche",
            ordinals="prim[oa] second[oa] terz[oa] quart[oa] quint[oa] sest[oa] settim[oa]"
            " ottav[oa] non[oa] decim[oa] ultim[oa]",
            numbers="uno due tre quattro cinque sei sette otto nove dieci",
            name="nome giocatore squadra",
            total="totale tot punti",
            points="punto punti pt",
            title="parola parole cose lista elenco oggetti",
            colours="azzurro bianco blu giallo grigio marrone nero rosso verde",
        ),
    ),
    Language(
        "fr",
        "Français",
        deck=ascii_uppercase,
        hard_letters="KQUWXYZ",
        articles=_each("le,la,les,l',un,une,des,du,de la,de l',d'"),
        keyboard=("1234567890ùûü", "àâæçéèêëîïôœÿ", "azertyuiop", "qsdfghjklm", "wxcvbn'-"),
        grammar=Grammar(
            plurals="(?<!s)s> (?<=[aeo]u)x> aux>al aux>ail",
            sounds="ph>f (?<![cs])h> s?c(?=[eiy])>s qu?|c(?!h)>k g(?=[eiy])>j z>s y>i e?au>o"
            " oeu>eu m(?=[bp])>n [ae]in>in en(?=[^aeiou])>an [ae]i>e (?<=...)[dt]$>",
            confused_initials="ck cs fp gj ha he hi ho hu",
            links="a à au aux avec d de des du en l la le pour sur",
            leading_adjectives="petit grand vieux beau",
            long_spellings=(("o", "eau"),),
        ),
        list_words=ListWords(
            ands="et",
            round="manche tour lettre",
            ordinals="premiere? seconde? (?:deux|trois|quatr|cinqu|six|sept|huit|neuv|dix)ieme"
            " derniere?",
            numbers="un deux trois quatre cinq six sept huit neuf dix",
            name="nom prénom joueur équipe",
            total="total score points",
            points="point points pt pts",
            title="mot mots choses liste objets",
            colours="blanc bleu brun gris jaune noir rouge vert violet",
        ),
    ),
    Language(
        "de",
        "Deutsch",
        deck=ascii_uppercase,
        hard_letters="CQXY",
        articles=_each("der,die,das,den,dem,ein,eine,einen,einem,einer"),
        keyboard=("1234567890ß", "qwertzuiopü", "asdfghjklöä", "yxcvbnm-'é"),
        grammar=Grammar(
            plurals="(?<!s)s> e> en> (?<=e)n> (?<=e[lr])n> (?<=in)nen> (?<=s)se>",
            sounds="ph|v>f (?<![cs])h> ck|c(?!h)>k chs|x>ks t?z>z y>i ie>i ai>ei au>eu"
            " dt|d$>t b$>p g$>k e(?=[^aeiou]+[aeiou])>a",
            confused_initials="ck cz fp fv",
            links="am an auf aus für im in mit und von",
            compound_joints=("", "s", "n", "en", "es", "e"),
            adjective_ending="e[mnrs]?$",
            has_umlauts=True,
            capitalises_nouns=True,
        ),
        list_words=ListWords(
            ands="und",
            round="runde buchstabe",
            ordinals="erste zweite dritte vierte funfte sechste siebte achte neunte zehnte letzte",
            numbers="eins zwei drei vier funf sechs sieben acht neun zehn",
            name="name spieler team",
            total="summe punkte",
            points="punkt punkte pkt",
            title="wort wörter worte dinge liste begriffe",
        ),
    ),
    Language(
        "es",
        "Español",
        deck=ascii_uppercase,
        hard_letters="KQWXYZ",
        articles=_each("el,la,los,las,un,una,unos,unas"),
        keyboard=("1234567890", "áéíóúü", "qwertyuiop", "asdfghjklñ", "zxcvbnm-'"),
        grammar=Grammar(
            plurals="(?<!s)s> (?<=[^aeo])es> ces>z",
            sounds="ph>f (?<!c)h> v>b z|c(?=[ei])>s qu|c(?!h)>k g(?=[ei])>j y>i m(?=[bp])>n x>s",
            confused_initials="bv ck cs cz gj sz ly ha he hi ho hu",
            links="a al con de del el en la las los para sin",
            leading_adjectives="pequeño viejo",
            double_letter_sounds=(("ll", "y"),),
        ),
        list_words=ListWords(
            ands="y e",
            round="ronda letra",
            ordinals="primera segunda tercera cuarta quinta sexta septima octava novena decima"
            " ultima",
            numbers="uno dos tres cuatro cinco seis siete ocho nueve diez",
            name="nombre jugador equipo",
            total="total puntos",
            points="punto puntos pt pts",
            title="palabra palabras cosas lista objetos",
            colours="amarillo azul blanco gris marrón morado negro rojo verde",
        ),
    ),
)
LANGUAGES: Mapping[str, Language] = MappingProxyType({each.code: each for each in _RECORDS})


def get_language(code: str) -> Language:
    """The language with this code, in any case. Raises `BadInput` for an unknown one."""
    try:
        return LANGUAGES[code.strip().lower()]
    except KeyError:
        raise BadInput(f"unknown language {code!r}: choose from {', '.join(LANGUAGES)}") from None
