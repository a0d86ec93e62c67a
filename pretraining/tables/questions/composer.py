"""Chooses a question's fields and conditions, and puts them into a sentence frame."""

import random
import re
from collections.abc import Callable, Sequence

from keras_memqa.knowledge.programs.program import Comparison, Operation, Order
from pretraining.tables import english
from pretraining.tables.questions.clauses import clause_about
from pretraining.tables.questions.frames import frames
from pretraining.tables.questions.marks import END, Asked, Unfit
from pretraining.tables.questions.speaker import Clause, Speaker
from pretraining.tables.questions.valueless import ignoring_blanks
from pretraining.tables.scenes import Field, Scene
from pretraining.tables.subjects import IDENTIFIERS

# What a word in capitals in a frame stands for. It is worded only if the frame has it.
Words = dict[str, Callable[[], str]]

_FRAME_WORD = re.compile(r"\b[A-Z]{2,}(?:_[A-Z]+)?\b")
_SUPERLATIVES = {
    Order.HIGH: [
        "highest",
        "highest",
        "most",
        "most",
        "largest",
        "biggest",
        "greatest",
        "maximum",
        "max",
        "top",
    ],
    Order.LOW: ["lowest", "lowest", "least", "fewest", "smallest", "minimum", "min"],
}
_SUPERLATIVES_OF_TIME = {
    Order.HIGH: ["latest", "most recent", "last", "newest"],
    Order.LOW: ["earliest", "first", "oldest"],
}
_COMPARATIVES = {
    Order.HIGH: ["more", "a higher", "the larger", "greater"],
    Order.LOW: ["less", "fewer", "a lower", "the smaller"],
}
_ROW_BY_NUMBER = ["{noun} {name}", "{noun} {name}", "{name}", "{noun} #{name}"]
_PERSON_BY_NAME = ["{name}"] * 14
_THING_BY_NAME = [*_PERSON_BY_NAME, "the {name}", "the {name}", "the {name} {noun}", "{noun} {name}"]
_OF_ALL_ROWS = ["", "", "of all {}", "across the {}", "for all the {}"]
_OF_SOME_ROWS = ["of", "of the", "for", "for the", "among", "across all"]
_NEVER_FILTERED_BY = ("notes", "url", "phone", "email", "address", "serial", "given", "family")
_TOO_LONG_TO_TYPE = 60  # characters of a cell


def can_filter(field: Field) -> bool:
    """Whether people would pick rows by its values."""
    is_short = max(map(len, field.column.cells)) < _TOO_LONG_TO_TYPE
    return is_short and field.recipe not in _NEVER_FILTERED_BY


def _can_identify(field: Field) -> bool:
    """Whether people would point out one row by its value."""
    if field.recipe == "number":
        return field.has_few_values
    return field.recipe != "flag" and can_filter(field)


class Composer(Speaker):
    """Puts one question together from a frame and the subject's phrases.

    Attributes:
        singular, plural: What a row is called in this question.
        clauses: The conditions so far.
        words: What this kind of question adds to the words that any frame may have.
    """

    def __init__(self, scene: Scene, rng: random.Random) -> None:
        super().__init__(scene, rng)
        self.singular, self.plural = rng.choice(scene.subject.rows).split("/")
        self.clauses: list[Clause] = []
        self.words: Words = {}
        self._used: list[Field] = []
        self._without_blanks: Field | None = None

    def pick(self, fits: Callable[[Field], bool] = lambda field: True, may_lack: float = 0.0) -> Field:
        """An unused field other than the name. With the chance `may_lack`, one that the tables lack."""
        wants_lacking = self.chance(may_lack)
        free = [field for field in self.scene.fields.values() if self._is_free(field) and fits(field)]
        lacking = [field for field in free if not field.is_stored]
        stored = [field for field in free if field.is_stored]
        fitting = lacking if wants_lacking and lacking else stored
        if not fitting:
            raise Unfit
        field = self.rng.choice(fitting)
        self._used.append(field)
        return field

    def _is_free(self, field: Field) -> bool:
        return field is not self.scene.name_field and field not in self._used and any(field.column.cells)

    def add_conditions(self, weights: Sequence[float], is_exact: bool = False) -> None:
        """`weights` are those of adding none, one, two and so on. Exact ones pick out the question's row."""
        count = self.weighted(dict(enumerate(weights)))
        for _ in range(count):
            field = self.pick(_can_identify if is_exact else can_filter, may_lack=0.02)
            negative_share = 0.35 if field.recipe == "flag" else 0.16
            is_negative = not is_exact and self.chance(negative_share)
            self.clauses.append(clause_about(self, field, is_negative, is_exact))
            # "Not in Leeds" is true of an empty cell too, unless the question leaves those out.
            if is_negative and self.chance(0.06) and self.meanings[-1].comparison == Comparison.IS_NOT:
                self._without_blanks = field

    def one_row(self) -> str:
        """The question's row, by its name, its code, or what is true of it."""
        if self.scene.name_field and self.chance(0.8):
            return self._row_by_name()
        if self.chance(0.35):
            return self._row_by_code()
        self.add_conditions([0, 5, 4, 0.5], is_exact=True)
        phrase = self.rows(is_plural=False)
        self.clauses = []
        return f"the {phrase}"

    def _row_by_name(self) -> str:
        name = self.name()
        if self.name_field().recipe in (*IDENTIFIERS, "number"):
            shapes = _ROW_BY_NUMBER
        else:
            shapes = _PERSON_BY_NAME if self.scene.subject.who else _THING_BY_NAME
        text = self.rng.choice(shapes).format(noun=self.singular, name=name)
        if self.chance(0.08):  # as one tells namesakes apart
            self.add_conditions([0, 1], is_exact=True)
            text += " " + self._modifier(self.clauses.pop(), is_plural=False)
        return text

    def _row_by_code(self) -> str:
        code = self.pick(lambda field: field.recipe in IDENTIFIERS)
        value = self.marked_value(code)
        noun = self.rng.choice([self.singular, self.called(code), self.singular])
        return f"{noun} {value}"

    def rows(self, is_plural: bool = True) -> str:
        """The noun with all the conditions: "remote employees in Leeds"."""
        return self._noun_phrase(self.clauses, is_plural)

    def _noun_phrase(self, clauses: list[Clause], is_plural: bool) -> str:
        befores = [clause.before for clause in clauses if clause.before][:2]
        later = [clause for clause in clauses if clause.before not in befores]
        head = self._head(befores, is_plural)
        return f"{head} {self._modifiers(later, is_plural)}"

    def _head(self, befores: list[str], is_plural: bool) -> str:
        ends_in_a_word = len(befores) == 1 and befores[0].endswith(END) and befores[0][-2].isalpha()
        if ends_in_a_word and self.chance(0.25):
            # A kind of thing is a noun itself: "how many engineers".
            kind = befores[0]
            return english.plural(kind.removesuffix(END)) + END if is_plural else kind
        return " ".join([*befores, self.plural if is_plural else self.singular])

    def _modifier(self, clause: Clause, is_plural: bool) -> str:
        is_person = bool(self.scene.subject.who)
        return clause.after or english.as_modifier(clause.predicate, is_plural, is_person, self.rng)

    def _modifiers(self, clauses: list[Clause], is_plural: bool) -> str:
        """What follows the noun, with any relative clauses last."""
        modifiers = [self._modifier(clause, is_plural) for clause in clauses]
        modifiers.sort(key=lambda modifier: modifier.startswith(("that", "who", "which", "where")))
        return self.rng.choice([" ", " ", " ", " and ", ", "]).join(modifiers)

    def _predicates(self, clauses: list[Clause], is_plural: bool) -> str:
        if not clauses:
            raise Unfit
        joint = self.rng.choice([" and ", " and ", " and also "])
        return joint.join(english.conjugated(clause.predicate, is_plural) for clause in clauses)

    def _conditions_alone(self) -> str:
        """Raises `Unfit` where there are none, as `_predicates` does."""
        self._predicates(self.clauses, is_plural=True)
        return self._modifiers(self.clauses, is_plural=True)

    def _of_rows(self) -> str:
        """What follows a figure: "of the employees in Leeds", or just "in Leeds"."""
        if not self.clauses:
            return self.rng.choice(_OF_ALL_ROWS).format(self.plural)
        if self.chance(0.35):
            modifiers = self._modifiers(self.clauses, is_plural=True)
            if not modifiers.startswith(("that", "who ", "which")):
                return modifiers
        preposition = self.rng.choice(_OF_SOME_ROWS)
        return f"{preposition} {self.rows()}"

    def set_target(self, target: Field) -> None:
        """Lets the frame name the column that is asked for."""
        self.words["COL"] = lambda: self.called(target)
        self.words["COLS"] = lambda: english.plural(self.called(target))

    def set_by(self, by: Field, order: Order = Order.HIGH) -> None:
        """Lets the frame name the column that ranks, and the end that is wanted."""
        superlatives = _SUPERLATIVES_OF_TIME if by.is_time else _SUPERLATIVES
        self.words["BY"] = lambda: self.called(by)
        self.words["MOST"] = lambda: self.rng.choice(superlatives[order])
        self.words["MORE"] = lambda: self.rng.choice(_COMPARATIVES[order])

    def say(self, kind: str) -> str:
        """A question in one of the frames of this kind. For people, any frames with "who" count twice."""
        choices = frames()[kind]
        if self.scene.subject.who:
            choices = choices + frames().get(f"{kind}_people", []) * 2
        return self.say_frame(self.rng.choice(choices))

    def say_frame(self, frame: str) -> str:
        """The frame with its words in capitals filled in."""
        words = self._common_words() | self.words

        def worded(match: re.Match[str]) -> str:
            word = match[0]
            return words[word]() if word in words else word

        text = _FRAME_WORD.sub(worded, frame)
        if self._without_blanks:
            return f"{text} {ignoring_blanks(self, self._without_blanks)}"
        return text

    def _common_words(self) -> Words:
        # "Which SOME DO" has some conditions at the noun, and at least one as its predicate.
        split = self.rng.randrange(len(self.clauses) or 1)
        ordered = sorted(self.clauses, key=lambda clause: not clause.before)
        at_the_noun, stated = ordered[:split], ordered[split:]
        return {
            "ROWS": self.rows,
            "ROW": lambda: self.rows(is_plural=False),
            "SOME": lambda: self._noun_phrase(at_the_noun, is_plural=True),
            "ONE": lambda: self._noun_phrase(at_the_noun, is_plural=False),
            "ONES": lambda: self.plural,
            "DO": lambda: self._predicates(stated, is_plural=True),
            "DOES": lambda: self._predicates(stated, is_plural=False),
            "DO_ALL": lambda: self._predicates(self.clauses, is_plural=True),
            "DOES_ALL": lambda: self._predicates(self.clauses, is_plural=False),
            "ANY": self._conditions_alone,
            "OF": self._of_rows,
            "OTHER": lambda: self.name(other=True),
            "TOP": self.limit,
            "NTH": self.place,
        }

    def asked(
        self,
        text: str,
        operation: Operation | None,
        target: Field | None = None,
        by: Field | None = None,
        order: Order = Order.HIGH,
    ) -> Asked:
        """The finished question."""
        return Asked(text, self.meanings, operation, target, by, order)
