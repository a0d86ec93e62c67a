"""Generated questions, each with its program."""

import random
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from keras_memqa.knowledge.programs.program import Comparison, Operation, Order
from pretraining.tables import english, values
from pretraining.tables.clauses import LIMIT, MARKED, PLACE, Clause, Meaning, Speaker
from pretraining.tables.scenes import Field, Scene
from pretraining.tables.subjects import Attribute, read_subjects

_WORD = re.compile(r"\b[A-Z]{2,}(?:_[A-Z]+)?\b")
_MOST = {
    ("number", Order.HIGH): "highest|highest|most|most|largest|biggest|greatest|maximum|max|top",
    ("number", Order.LOW): "lowest|lowest|least|fewest|smallest|minimum|min",
    ("time", Order.HIGH): "latest|most recent|last|newest",
    ("time", Order.LOW): "earliest|first|oldest",
}
_MORE = {Order.HIGH: "more|a higher|the larger|greater", Order.LOW: "less|fewer|a lower|the smaller"}
NTH = ["second", "second", "third", "2nd", "3rd", "fourth", "5th"]
TOP = ["3", "3", "5", "5", "10", "2", "4", "three", "five", "ten", "two", "20"]


class Asked(NamedTuple):
    """A marked text and its program. Without an operation, it asks for something that the tables lack."""

    text: str
    meanings: list[Meaning]
    operation: Operation | None
    target: Field | None = None
    by: Field | None = None
    order: Order = Order.HIGH


class Unfit(Exception):
    """The scene lacks what this kind of question needs."""


@cache
def frames(kind: str) -> list[str]:
    return [frame.strip() for frame in _all_frames()[kind].split(" | ")]


@cache
def _all_frames() -> dict[str, str]:
    return yaml.safe_load(Path(__file__).with_name("frames.yaml").read_text())


class Composer(Speaker):
    """Puts one question together from a frame and the subject's phrases."""

    def __init__(self, scene: Scene, rng: random.Random) -> None:
        super().__init__(scene, rng, rng.randrange(scene.rows))
        self.singular, self.plural = rng.choice(scene.subject.rows).split("/")
        self.used: list[Field] = []
        self.clauses: list[Clause] = []
        self.words: dict[str, Callable[[], str]] = {}

    def compose(self) -> Asked:
        kinds = {
            self.lookup: 24,
            self.listing: 17,
            self.count: 15,
            self.yes_or_no: 7,
            self.figure: 10,
            self.ranking: 13,
            self.grouping: 6,
            self.two_rows: 2.5,
            self.by_position: 1.5,
            self.absent: 3.5,
            self.of_another_subject: 4,
            self.beyond: 3.5,
        }
        return self.rng.choices(list(kinds), list(kinds.values()))[0]()

    def pick(self, fits: Callable[[Field], object] = bool, may_lack: float = 0.0) -> Field:
        """An unused field, which now and then is one that the tables lack."""
        lacks = self.chance(may_lack)
        name = self.scene.fields.get(self.scene.name or "")
        free = [
            one
            for one in self.scene.fields.values()
            if one is not name and one not in self.used and any(one.column.cells) and fits(one)
        ]
        fitting = [one for one in free if (one.place is None) == lacks] or [
            one for one in free if one.place is not None
        ]
        if not fitting:
            raise Unfit
        self.used.append(self.rng.choice(fitting))
        return self.used[-1]

    def add_conditions(self, weights: list[float], is_exact: bool = False) -> None:
        """As many as the place of a weight that is drawn."""
        count = self.rng.choices(range(len(weights)), weights)[0]
        for _ in range(count):
            field = self.pick(
                lambda one: (
                    (_can_filter(one) and not (is_exact and one.attribute.recipe in ("flag", "number")))
                    or (is_exact and _is_code(one))
                ),
                0.02,
            )
            is_negative = not is_exact and self.chance(0.35 if field.attribute.recipe == "flag" else 0.16)
            self.clauses.append(self.clause(field, is_negative, is_exact))
            if is_negative and self.chance(0.06) and self.meanings[-1].comparison == Comparison.IS_NOT:
                self.words["END"] = lambda field=field: self.ignoring_blanks(field)  # type: ignore[misc]

    def named(self) -> Field:
        if not self.scene.name:
            raise Unfit
        return self.scene.fields[self.scene.name]

    def one_row(self) -> str:
        """By its name, its code, or what is true of it."""
        if self.scene.name and self.chance(0.8):
            name = self.name()
            is_number = self.named().attribute.recipe in ("serial", "code", "number")
            shapes = (
                ["{noun} {name}", "{noun} {name}", "{name}", "{noun} #{name}"]
                if is_number
                else ["{name}"] * 14
            )
            is_thing = not self.scene.subject.who and not is_number
            shapes += ["the {name}", "the {name}", "the {name} {noun}", "{noun} {name}"] if is_thing else []
            text = self.rng.choice(shapes).format(noun=self.singular, name=name)
            if self.chance(0.08):
                self.add_conditions([0, 1], is_exact=True)
                text += " " + self._after(self.clauses.pop(), False)
            return text
        if self.chance(0.35):
            code = self.pick(lambda one: one.attribute.recipe in ("serial", "code"))
            value = self.mark(self.value(code, Comparison.IS, self.filled_row(code)), code)
            return self.rng.choice(
                [f"{self.singular} {value}", f"{self.called(code)} {value}", f"{self.singular} {value}"]
            )
        self.add_conditions([0, 5, 4, 0.5], is_exact=True)
        clauses, self.clauses = self.clauses, []
        return "the " + self._phrase(clauses, False)

    def _after(self, clause: Clause, is_plural: bool) -> str:
        return clause.after or english.as_modifier(
            clause.predicate, is_plural, bool(self.scene.subject.who), self.rng
        )

    def _afters(self, clauses: list[Clause], is_plural: bool) -> str:
        afters = [self._after(clause, is_plural) for clause in clauses]
        afters.sort(key=lambda after: after.startswith(("that", "who", "which", "where")))
        return self.rng.choice([" ", " ", " ", " and ", ", "]).join(afters)

    def _phrase(self, clauses: list[Clause], is_plural: bool) -> str:
        noun = self.plural if is_plural else self.singular
        befores = [clause.before for clause in clauses if clause.before][:2]
        if (
            len(befores) == 1
            and befores[0].endswith("\x04")
            and befores[0][-2].isalpha()
            and self.chance(0.25)
        ):
            # A kind of thing is a noun itself: "how many engineers".
            head = english.plural(befores[0][:-1]) + "\x04" if is_plural else befores[0]
        else:
            head = " ".join([*befores, noun])
        return f"{head} {self._afters([clause for clause in clauses if clause.before not in befores], is_plural)}"

    def _predicates(self, clauses: list[Clause], is_plural: bool) -> str:
        if not clauses:
            raise Unfit
        return self.rng.choice([" and ", " and ", " and also "]).join(
            english.conjugated(clause.predicate, is_plural) for clause in clauses
        )

    def _of(self) -> str:
        if not self.clauses:
            return self.rng.choice(
                ["", "", f"of all {self.plural}", f"across the {self.plural}", f"for all the {self.plural}"]
            )
        if self.chance(0.35) and not (after := self._afters(self.clauses, True)).startswith(
            ("that", "who ", "which")
        ):
            return after
        return self.rng.choice(
            ["of ", "of the ", "for ", "for the ", "among ", "across all "]
        ) + self._phrase(self.clauses, True)

    def say(self, *kinds: str, frame: str = "") -> str:
        if self.scene.subject.who:
            kinds += tuple(f"{kind}_people" for kind in kinds if f"{kind}_people" in _all_frames()) * 2
        frame = frame or self.rng.choice([frame for kind in kinds for frame in frames(kind)])
        split = self.rng.randrange(len(self.clauses) or 1)
        ordered = sorted(self.clauses, key=lambda clause: not clause.before)
        words = {
            "ROWS": lambda: self._phrase(self.clauses, True),
            "ROW": lambda: self._phrase(self.clauses, False),
            "SOME": lambda: self._phrase(ordered[:split], True),
            "ONE": lambda: self._phrase(ordered[:split], False),
            "ONES": lambda: self.plural,
            "DO": lambda: self._predicates(ordered[split:], True),
            "DOES": lambda: self._predicates(ordered[split:], False),
            "DO_ALL": lambda: self._predicates(self.clauses, True),
            "DOES_ALL": lambda: self._predicates(self.clauses, False),
            "ANY": lambda: self._predicates(self.clauses, True) and self._afters(self.clauses, True),
            "OF": self._of,
            "OTHER": lambda: self.named() and self.name(other=True),
            "TOP": lambda: self.mark(self.rng.choice(TOP), LIMIT),
            "NTH": lambda: self.mark(self.rng.choice(NTH), PLACE),
        } | self.words
        text = _WORD.sub(lambda word: words[word[0]]() if word[0] in words else word[0], frame)
        return f"{text} {words['END']()}" if "END" in words else text

    def about(self, target: Field | None = None, by: Field | None = None, order: Order = Order.HIGH) -> None:
        choose = self.rng.choice
        if target:
            self.words |= {
                "COL": lambda: self.called(target),
                "COLS": lambda: english.plural(self.called(target)),
            }
        if by:
            scale = "time" if by.attribute.recipe in ("date", "year") else "number"
            self.words |= {
                "BY": lambda: self.called(by),
                "MOST": lambda: choose(_MOST[scale, order].split("|")),
                "MORE": lambda: choose(_MORE[order].split("|")),
            }

    def asked(self, text: str, operation: Operation | None, *parts: object) -> Asked:
        return Asked(text, self.meanings, operation, *parts)  # type: ignore[arg-type]

    def lookup(self) -> Asked:
        target = self.pick(may_lack=0.2)
        name = self.one_row()
        if target.attribute.recipe == "flag" and target.attribute.holds:
            text = english.as_question(self.clause(target).predicate, name)
            return self.asked(text, Operation.YES_OR_NO)
        if target.attribute.ask and self.chance(0.55):
            return self.asked(
                self.rng.choice(target.attribute.ask).replace("@", name), Operation.LIST, target
            )
        self.about(target)
        self.words["NAME"] = lambda: name
        is_counted = (
            target.attribute.recipe == "number"
            and any(map(_is_plural, target.attribute.called))
            and self.chance(0.6)
        )
        if is_counted:
            self.words["COL"] = lambda: self.rng.choice(list(filter(_is_plural, target.attribute.called)))
        return self.asked(self.say("lookup_number" if is_counted else "lookup"), Operation.LIST, target)

    def listing(self) -> Asked:
        if self.scene.name and self.chance(0.8):
            self.add_conditions([0.1, 6, 3.5, 0.6])
            return self.asked(self.say("list"), Operation.LIST, self.named())
        target = self.pick(lambda one: one.attribute.recipe not in ("flag", "number"), 0.08)
        self.about(target)
        self.add_conditions([0.5, 6, 3])
        return self.asked(self.say("list_column" if self.clauses else "list_all"), Operation.LIST, target)

    def count(self) -> Asked:
        self.add_conditions([0.5, 6, 3.2, 0.5])
        if self.clauses and self.chance(0.06):
            return self.asked(self.say("share"), Operation.SHARE)
        return self.asked(self.say("count"), Operation.COUNT)

    def yes_or_no(self) -> Asked:
        if self.chance(0.35):
            self.add_conditions([0, 5, 5])
            return self.asked(self.say("exists"), Operation.YES_OR_NO)
        name = self.one_row()
        clause = self.clause(self.pick(_can_filter, 0.08))
        if self.chance(0.5):  # so that the answer is not always yes
            self.row = self.rng.randrange(self.scene.rows)
            clause = self.clause(self.used[-1])
        stated = f"{name} {english.conjugated(clause.predicate, False)}"
        shapes = [english.as_question(clause.predicate, name)] * 8 + [
            f"is it true that {stated}",
            f"{stated}, right",
        ]
        shapes += [f"is {name} a {clause.before} {self.singular}"] * 4 if clause.before else []
        return self.asked(self.rng.choice(shapes), Operation.YES_OR_NO)

    def figure(self) -> Asked:
        if self.chance(0.22):
            target = self.pick(
                lambda one: (
                    one.column.kind in ("text", "list") and len(set(one.column.cells)) < 0.8 * self.scene.rows
                ),
                0.06,
            )
            self.about(target)
            self.add_conditions([6, 4, 1])
            return self.asked(self.say("distinct"), Operation.DISTINCT, target)
        kind = self.rng.choices(["sum", "average", "median"], [5, 4.5, 0.4])[0]
        recipes = ("number",) if kind == "sum" else ("number", "number", "year")
        target = self.pick(lambda one: one.attribute.recipe in recipes, 0.07)
        self.about(target)
        self.add_conditions([2, 6, 2])
        operation = Operation[kind.upper()]
        if kind == "sum" and target.attribute.total and self.chance(0.45):
            rows = self.rng.choice(["", "the ", "all "]) + self._phrase(self.clauses, True)
            return self.asked(self.rng.choice(target.attribute.total).replace("*", rows), operation, target)
        if kind != "median" and target.attribute.ask and self.chance(0.15):
            ending = self.rng.choice(
                ["on average", "typically"] if kind == "average" else ["in total", "all together", "combined"]
            )
            ask = re.sub(
                r"\bis @", "are @", re.sub(r"\bdoes @", "do @", self.rng.choice(target.attribute.ask))
            )
            return self.asked(
                f"{ask.replace('@', 'the ' + self._phrase(self.clauses, True))} {ending}", operation, target
            )
        return self.asked(self.say(kind), operation, target)

    def _ordered(self, may_lack: float = 0.06) -> tuple[Field, Order]:
        by = self.pick(lambda one: one.attribute.recipe in ("number", "date", "year"), may_lack)
        return by, Order.HIGH if self.chance(0.6) else Order.LOW

    def ranking(self) -> Asked:
        by, order = self._ordered()
        self.add_conditions([5, 5, 1])
        own = by.attribute.most if order == Order.HIGH else by.attribute.least
        best = self.rng.choice(own) if own and self.chance(0.6) else ""
        if self.chance(0.2):
            self.about(by=by, order=order)
            return self.asked(self.say("extreme"), Operation.RANK, by, by, order)
        wants_name = bool(self.scene.name) and self.chance(0.8)
        target = self.named() if wants_name else self.pick(may_lack=0.05)
        self.about(target, by, order)
        if wants_name and self.chance(0.04):
            return self.asked(
                self.say("sort_high" if order == Order.HIGH else "sort_low"),
                Operation.SORT,
                target,
                by,
                order,
            )
        if best.startswith("=") and wants_name:
            self.words |= {
                "WINS": lambda: english.conjugated(best[1:], False),
                "WIN": lambda: english.conjugated(best[1:], True),
            }
            text = self.say("wins")
        elif best and not best.startswith("="):
            self.words["BEST"] = lambda: best
            if not wants_name and self.chance(0.4):
                target = self.rng.choice([target, target, by])
                row = f"the {best} {self._phrase(self.clauses, False)}"
                text = self.rng.choice(
                    target.attribute.ask or [f"what is the {self.called(target)} of @"]
                ).replace("@", row)
            else:
                text = self.say("best" if wants_name else "best_column")
        elif wants_name and by.attribute.recipe == "number" and self.chance(0.15):
            text = self.say("rank_top" if order == Order.HIGH else "rank_bottom")
        else:
            text = self.say("rank" if wants_name else "rank_column")
        return self.asked(text, Operation.RANK, target, by, order)

    def grouping(self) -> Asked:
        target = self.pick(
            lambda one: (
                _can_filter(one)
                and one.attribute.recipe not in ("flag", "date", "number")
                and len(set(one.column.cells)) < 0.8 * self.scene.rows
            ),
            0.06,
        )
        measure = self.rng.choices(["count", "sum", "average"], [5, 2.5, 2.2])[0]
        by = None if measure == "count" else self.pick(lambda one: one.attribute.recipe == "number", 0.05)
        order = self.rng.choices(list(Order), [2, 6, 1.3])[0]
        self.about(target, by, Order.HIGH if order == Order.EACH else order)
        self.add_conditions([6, 4, 0.5])
        kind = f"group_{measure}" if by else "commonest" if order == Order.HIGH else "rarest"
        text = self.say(f"each_{measure}" if order == Order.EACH else kind)
        return self.asked(text, Operation[f"GROUP_{measure.upper()}"], target, by, order)

    def two_rows(self) -> Asked:
        target = self.named()
        by, order = self._ordered(0.03)
        self.about(target, by, order)
        self.words["NAME"] = self.name
        if by.attribute.recipe == "number" and self.chance(0.4):
            return self.asked(self.say("difference"), Operation.DIFFERENCE, by)
        own = [
            phrase
            for phrase in (by.attribute.more if order == Order.HIGH else by.attribute.less)
            if phrase.endswith(" than #")
        ]
        frame = ""
        if own:
            predicate = english.conjugated(self.rng.choice(own).removesuffix(" than #"), False)
            frame = f"{'who' if self.scene.subject.who else 'which'} {predicate}, NAME or OTHER"
        elif by.attribute.recipe != "number":
            frame = f"which has the {'later' if order == Order.HIGH else 'earlier'} BY, NAME or OTHER"
        return self.asked(self.say("choice", frame=frame), Operation.RANK, target, by, order)

    def by_position(self) -> Asked:
        target = self.named() if self.chance(0.7) else self.pick()
        self.about(target)
        if target is self.scene.fields.get(self.scene.name or ""):
            self.words |= {"COL": lambda: self.singular, "COLS": lambda: self.plural}
        kind = self.rng.choice(["first", "last", "next", "previous"])
        order = Order.HIGH if kind in ("last", "next") else Order.LOW
        if kind in ("first", "last"):
            self.add_conditions([7, 3])
            return self.asked(self.say(kind), Operation.POSITION, target, None, order)
        self.words["NAME"] = lambda: self.mark(
            self.value(target, Comparison.IS, self.filled_row(target), "day"), target
        )
        return self.asked(self.say(kind), Operation.NEIGHBOUR, target, None, order)

    def absent(self) -> Asked:
        if not self.scene.subject.absent:
            raise Unfit
        question = self.rng.choice(self.scene.subject.absent)
        return self.asked(question.replace("@", self.one_row()) if "@" in question else question, None)

    def of_another_subject(self) -> Asked:
        """A look-up of what some other kind of table holds, and none of these columns is called."""
        attribute = self.rng.choice(_every_attribute())
        own = [field.attribute for field in self.scene.fields.values() if field.place is not None]
        own_names = " ".join(name for one in own for name in (*one.called, *one.headings)).lower()
        is_like_one = any(word[:4] in own_names for name in attribute.called for word in name.lower().split())
        if is_like_one or not attribute.called:
            raise Unfit
        name = self.one_row()
        own_asks = {ask.lower() for one in own for ask in one.ask}
        # A wording without the column's name may suit a column of the same kind here.
        is_unlike = all(one.recipe != attribute.recipe for one in own)
        asks = [
            ask
            for ask in attribute.ask
            if ask.lower() not in own_asks and (is_unlike or any(noun in ask for noun in attribute.called))
        ]
        if asks and self.chance(0.5):
            return self.asked(self.rng.choice(asks).replace("@", name), None)
        self.words |= {"NAME": lambda: name, "COL": lambda: self.rng.choice(attribute.called[:2])}
        return self.asked(self.say("lookup"), None)

    def beyond(self) -> Asked:
        if self.chance(0.3):
            return self.asked(self.rng.choice(frames("off_topic")), Operation.CANNOT)
        self.about(self.pick(), self._ordered(0)[0])
        name = self.one_row()
        self.add_conditions([0, 1])
        self.words |= {
            "NAME": lambda: name,
            "DOES_NAME": lambda: english.as_question(self.clauses[0].predicate, name),
        }
        return self.asked(
            self.say("beyond", frame="why DOES_NAME" if self.chance(0.2) else ""), Operation.CANNOT
        )


@cache
def _every_attribute() -> list[Attribute]:
    return [one for subject in read_subjects(held_out=False) for one in list(subject.columns.values())[1:]]


def _can_filter(field: Field) -> bool:
    is_short = max(map(len, field.column.cells)) < 60
    return is_short and field.attribute.recipe not in (
        "notes",
        "url",
        "phone",
        "email",
        "address",
        "serial",
        "given",
        "family",
    )


def _is_code(field: Field) -> bool:
    return field.attribute.recipe == "number" and len(set(field.column.cells)) < 8


def _is_plural(noun: str) -> bool:
    return bool(re.search("[^siu]s$", noun))


def as_typed(asked: Asked, rng: random.Random, is_chatty: bool) -> Asked:
    """With a greeting or thanks, other capitals, a slip, or no question mark."""
    text = asked.text
    if not is_chatty and rng.random() < 0.12:
        text = f"{rng.choice(frames('before'))} {text}"
    if not is_chatty and rng.random() < 0.07:
        text = f"{text} {rng.choice(frames('after'))}"
    if rng.random() < 0.04:
        parts = re.split("(\x02[^\x04]*\x04)", text)
        place = rng.randrange(0, len(parts), 2)
        parts[place] = values.with_slip(parts[place], rng)
        text = "".join(parts)
    if rng.random() < 0.05:
        text = re.sub(r"\b(the|a) (?![^\x02]*\x04)", "", text)
    text = re.sub(r" (?=[,?]|'s)", "", " ".join(text.split()))
    style = rng.random()
    if style < 0.3:
        text = text.lower()
    elif style < 0.75:
        text = text[0].upper() + text[1:]
    if rng.random() < 0.55 and MARKED.sub("x", text)[-1] not in "?.!":
        text += "?"
    return asked._replace(text=text.rstrip("?") if style > 0.9 else text)
