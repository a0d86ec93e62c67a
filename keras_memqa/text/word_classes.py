"""Classes of general English words, by which a question shows that it asks for more than a look-up."""

import enum

import tensorflow as tf

from keras_memqa.text.vocabulary import lookup_table


class WordClass(enum.IntFlag):
    OPERATOR = enum.auto()  # it negates or compares
    OPERATOR_BEFORE_A_WORD = enum.auto()  # "under 60", but not "fall under"
    SAMENESS = enum.auto()
    AGGREGATE = enum.auto()
    SUPERLATIVE = enum.auto()
    NUMBER = enum.auto()
    TIME = enum.auto()
    QUESTION = enum.auto()
    BE_OR_HAVE = enum.auto()
    AUXILIARY = enum.auto()  # a bare verb follows its subject
    PRONOUN = enum.auto()
    CONJUNCTION = enum.auto()
    RELATIVE = enum.auto()
    LABEL = enum.auto()  # "the name of", "what kind of"
    APPROXIMATION = enum.auto()  # before a value: "around 60", "by 4 March"
    ORDINARY = enum.auto()  # it narrows nothing down: "please", "which people", "appear in"


_ADJECTIVES = """
    bigg bright broad busi cheap clos cold cool dark dear deep earli easi far farth fast few furth great hard
    heavi high hott larg lat light long loud low narrow near new old poor prici quick quiet rich saf short
    slow small soon strong tall thick thinn warm weak wid young
"""
_NOUNS = """
    account album animal app article artist asset author bird book brand building business candidate car
    character city client club colleague company contact country course customer device dish document drink
    employee entry event film firm folk food fruit game guy herb hotel instrument item job language line
    machine member model movie museum one option order organisation organization part patient person place
    plant player product program project property recipe record region restaurant result room row school
    server service set shop show site song species staff store student task team thing ticket title
    tool town unit university user value vegetable vehicle venue village wine worker
"""
_VERBS = """
    appear belong call check come contain describe display feature find get go include like list live look
    make name need offer provide remind say see sell show speak stand take tell think use want work
"""
_FILLERS = """
    across actual again along among amongst anybody anyone anything approximately away both chief comes
    current currently each every everybody everyone everything exact exactly full goes got hello here hey hi
    just made main normal now official ok okay people per pls plz primary principal real really regular
    right roughly somebody someone something standard thank thanks today too typical typically up upon usual
    usually via well
"""


def _with_plurals(words: str) -> str:
    plurals = [
        word[:-1] + "ies" if word.endswith(("ty", "ry", "ny")) else word + "s" for word in words.split()
    ]
    return " ".join([words, *plurals])


def _graded(suffix: str) -> str:
    return " ".join(stem + suffix for stem in _ADJECTIVES.split())


_WORDS = {
    WordClass.OPERATOR: f"""
        not no never none neither nor non cannot dont doesnt didnt isnt arent wasnt werent hasnt havent cant
        without except excluding exclude besides apart unlike lack lacks lacking missing instead unless
        than between versus vs compare compared difference exceed exceeds exceeding more less least most
        better worse {_graded("er")} previous former next why < > ≤ ≥ ≠
    """,
    WordClass.OPERATOR_BEFORE_A_WORD: """
        over under above below before after since until till within outside beyond beneath prior
        preceding following ahead near nearby
    """,
    WordClass.APPROXIMATION: "about around approximately roughly nearly almost by ~ ≈",
    WordClass.SAMENESS: "same similar other others else another",
    WordClass.AGGREGATE: """
        total totals sum average avg mean median combined altogether together percentage proportion
    """,
    WordClass.SUPERLATIVE: f"""
        first last best worst top bottom max maximum min minimum recent {_graded("est")}
    """,
    WordClass.NUMBER: """
        zero two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty sixty
        seventy eighty ninety hundred thousand million billion dozen half twice double
    """,
    WordClass.TIME: """
        january february march april june july august september october november december jan feb apr jun
        jul aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday
        spring summer autumn winter morning afternoon evening night yesterday tomorrow
    """,
    WordClass.QUESTION: "what whats which who whom whose when where how",
    WordClass.BE_OR_HAVE: "is are was were has have had",
    WordClass.AUXILIARY: "do does did can could will would should must",
    WordClass.PRONOUN: "i we you they who there anyone anybody someone somebody",
    WordClass.CONJUNCTION: "and or but plus &",
    WordClass.RELATIVE: "that which who whose with",
    WordClass.LABEL: "name names kind kinds type types sort",
    WordClass.ORDINARY: f"{_with_plurals(_NOUNS)} {_with_plurals(_VERBS)} {_FILLERS} kind type sort",
}


class WordClasses:
    """Looks up the classes of folded words, in TensorFlow ops."""

    def __init__(self) -> None:
        classes: dict[str, int] = {}
        for word_class, words in _WORDS.items():
            for word in words.split():
                classes[word] = classes.get(word, 0) | int(word_class)
        self.table = lookup_table(list(classes), list(classes.values()), 0)

    def of(self, folded: tf.Tensor) -> tf.Tensor:
        """Each word's classes, as the bits of an integer."""
        return self.table.lookup(folded)


def is_any(classes: tf.Tensor, wanted: WordClass) -> tf.Tensor:
    """Whether each word is of one of the `wanted` classes, which `|` joins."""
    return tf.bitwise.bitwise_and(classes, int(wanted)) > 0
