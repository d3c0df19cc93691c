"""The rulebook, paraphrased: what holds under every ruleset. `regulations` adds what a tournament has settled."""

from django.utils.translation import gettext_lazy as _

BASICS = (
    (
        _("The cards"),
        _(
            "Forty cards, from weakest to strongest: 4, 5, 6, 7, Q, J, K, A, 2, 3. The rank after the vira's "
            "makes the manilhas, which beat all others and rank by suit: clubs, hearts, spades, diamonds. After "
            "the 3 comes the 4."
        ),
    ),
    (
        _("The hand"),
        _(
            "Each player gets three cards. The strongest card takes the trick and leads the next. Two tricks win "
            "the hand, which is worth 1 point. The deal moves on after every hand."
        ),
    ),
    (
        _("Calling truco"),
        _(
            "The player on turn may call truco, for 3 points. The other side accepts, runs or raises, to 6, 9 and"
            " then 12. Whoever runs gives away what the hand was worth before that call. No side raises twice "
            "running."
        ),
    ),
)

# Each article's title, and its text where its infractions and settings do not say it all.
ARTICLES = {
    1: (
        _("Changing the deck"),
        _(
            "Each side may change the deck once a game, when it is dealing. The organisers may change it whenever"
            " they need to."
        ),
    ),
    2: (_("Shuffling"), _("The dealer gathers the cards, shuffles and hands the deck to the cutter.")),
    3: (_("Dealing"), _("The vira is card number {vira}.")),
    4: (_("Looking at the deck"), ""),
    5: (_("Playing in turn"), ""),
    6: (_("Misdeals"), ""),
    7: (_("Cards shown in the deal"), ""),
    8: (
        _("Covered cards"),
        _("In the second and third tricks a card may be played face down, and then it has no strength."),
    ),
    9: (_("Swapping seats"), _("Between games, the partners who lost may swap seats. The winners stay put.")),
    10: (_("The cut"), _("The cutter may shuffle up to five times, and must then cut once.")),
    11: (_("How to cut"), _("A cut splits the whole deck in two, on the table.")),
    12: (_("Top or bottom"), _("If the cutter shuffled, the dealer chooses which end of the deck to deal from.")),
    13: (_("The dry cut"), _("If the cutter cut without shuffling, that choice is the cutter's.")),
    14: (_("Signals"), _("Gestures are the only way for partners to tell each other about the game.")),
    15: (_("No talking"), ""),
    16: (_("No codes"), ""),
    17: (_("Marks and reflections"), ""),
    18: (_("Time to play and to answer"), ""),
    19: (
        _("Ties"),
        _(
            "When a trick ties, the first side to win one takes the hand, and nobody has to show their best card."
            " Three ties with no truco score nothing. Partners' equal cards do not tie: their side takes the "
            "trick and the earlier card leads."
        ),
    ),
    20: (
        _("Mão de onze and mão de ferro"),
        _(
            "A game goes to 12 points. Once a side has 11, nobody may raise, and a hand that is played is worth "
            "3. At 11 all, three ties mean a new hand from the next dealer."
        ),
    ),
    21: (
        _("Deciding at eleven"),
        _(
            "The side with 11 may see each other's cards, and then says aloud whether it plays. If it does not, "
            "the other side scores 1."
        ),
    ),
    22: (_("The match"), ""),
}
OTHER_PENALTIES = _("Other penalties")
FROM_NINE = _("Once either side has 9 points, raising back in the dark no longer takes the tie.")
REFEREES_CHOICE = _("The referee may choose another sanction.")
IF_BROKEN = _("Penalty: {consequence}")
