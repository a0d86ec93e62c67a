"""A question's conditions in words. Each value stands between marks, which say what condition it is."""

import random
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from keras_memqa.knowledge.programs.program import Comparison
from pretraining.tables import english, values
from pretraining.tables.scenes import Field, Scene

MARKED = re.compile("\x02(\\d+)\x03([^\x04]*)\x04")
LIMIT, PLACE = "limit", "place"

_OF_NUMBERS = {
    Comparison.MORE: "over #|above #|more than #|greater than #|> #|higher than #|over #|more than #|in excess of #",
    Comparison.LESS: "under #|below #|less than #|fewer than #|< #|lower than #|under #|less than #",
    Comparison.AT_LEAST: "at least #|# or more|no less than #|>= #|#+|# and up|# or higher|a minimum of #|# or above",
    Comparison.AT_MOST: "at most #|# or less|no more than #|<= #|up to #|# or fewer|# or under|not over #",
    Comparison.IS: "#|exactly #|#",
}
_OF_DATES = {
    Comparison.MORE: "after #|after #|later than #",
    Comparison.LESS: "before #|before #|earlier than #|prior to #",
    Comparison.AT_LEAST: "since #|from # onwards|@ # or later|@ or after #|from # on",
    Comparison.AT_MOST: "by #|up to #|@ # or earlier|@ or before #|no later than #|until #",
    Comparison.IS: "@ #|@ #|@ #|@ #|@ #|@ #|from #|for #",
}
_RANGES = ["between {} and {}"] * 3 + [
    "from {} to {}",
    "{} to {}",
    "between {} and {} inclusive",
    "from {} through {}",
]
_OPPOSITE = {Comparison.MORE: Comparison.AT_MOST, Comparison.LESS: Comparison.AT_LEAST}
_HAVING = [
    "have COL #",
    "have the COL #",
    "have a COL of #",
    "have # as COL",
    "are in COL #",
    "are in the # COL",
]
_BARE = [
    "with COL #",
    "where COL is #",
    "whose COL is #",
    "where the COL is #",
    "COL = #",
    "COL #",
    "for COL #",
]
_PREPOSITIONS = [
    "in #",
    "for #",
    "from #",
    "at #",
    "with #",
    "by #",
    "of #",
    "on #",
    "in the # COL",
    "involving #",
    "under #",
]
_EXCLUDING = [
    *(
        "not in #",
        "excluding #",
        "other than #",
        "except #",
        "outside #",
        "apart from #",
        "where COL is not #",
    ),
    *(
        "whose COL isn't #",
        "with a COL other than #",
        "leaving out #",
        "if you ignore #",
        "not counting #",
        "COL != #",
    ),
    *(
        "without #",
        "besides #",
        "if we leave out #",
        "if you take out the # COL",
        "when # is left out",
        "ignoring #",
        "minus the # ones",
        "skipping #",
        "aside from the # ones",
        "but not #",
        "with any COL but #",
        "outside of #",
    ),
]
_LACKING = [
    "are missing a #",
    "have a blank #",
    "have no # recorded",
    "have an empty #",
    "have no # listed",
    "have no # on file",
    "have an unknown #",
    "are missing the #",
]
_WITHOUT = ["have no #", "don't have a #", "do not have any #", "lack a #", "are without #"]
_FILLED = [
    "have a # recorded",
    "have a known #",
    "have a # listed",
    "have the # filled in",
    "have a # on file",
]
_IGNORING_BLANKS = ["(ignoring #)", ", skip #", "(not counting #)", ", leaving out #", "excluding #"]
_PARTS = {
    Comparison.CONTAINS: [
        "have # in the COL",
        "have a COL containing #",
        "mention # in their COL",
        'have "#" in the COL',
    ],
    Comparison.STARTS: ["have a COL starting with #", "have a COL that begins with #"],
    Comparison.ENDS: ["have a COL ending in #", "have a COL that ends with #"],
}


class Meaning(NamedTuple):
    """What a marked value is: a condition on a field, or `LIMIT` or `PLACE`."""

    field: Field | str
    comparison: Comparison = Comparison.IS
    is_alternative: bool = False


class Clause(NamedTuple):
    """A condition in the forms that it has: "work in Leeds", "in Leeds" after a noun, "Leeds" before one."""

    predicate: str = ""
    after: str = ""
    before: str = ""


@dataclass
class Speaker:
    """Words the parts of one question, about one row where it can."""

    scene: Scene
    rng: random.Random
    row: int
    meanings: list[Meaning] = field(default_factory=list)

    def mark(self, text: str, *meaning: object) -> str:
        self.meanings.append(Meaning(*meaning))  # type: ignore[arg-type]
        return f"\x02{len(self.meanings) - 1}\x03{text}\x04"

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def called(self, field: Field) -> str:
        heading = " ".join(re.sub(r"\(.*\)|[_.?]|(?<=[a-z])(?=[A-Z])", " ", field.column.heading).split())
        if not field.attribute.called or self.chance(0.35):
            return (heading if self.chance(0.3) else heading.lower()) or field.column.heading
        return self.rng.choice(field.attribute.called)

    def filled_row(self, field: Field, other: bool = False) -> int:
        column = field.column
        if not other and column.values[self.row] is not None:
            return self.row
        rows = [row for row, value in enumerate(column.values) if value is not None]
        return self.rng.choice([row for row in rows if column.cells[row] != column.cells[self.row]] or rows)

    def value(self, field: Field, comparison: Comparison, row: int, grain: str = "") -> str:
        value = field.column.values[row]
        if field.column.kind == "date":
            return values.said_date(value, grain or self.grain(), self.rng)  # type: ignore[arg-type]
        if field.column.kind == "number":
            is_round = comparison not in (Comparison.IS, Comparison.IS_NOT)
            return values.said_number(value, is_round, field.attribute.recipe == "year", self.rng)  # type: ignore[arg-type]
        return values.said_text(
            field, row, self.rng, is_name=field is self.scene.fields.get(self.scene.name or "")
        )

    def grain(self) -> str:
        return self.rng.choices(["year", "month", "day", "monthname"], [4, 2.5, 3, 1])[0]

    def name(self, other: bool = False) -> str:
        """A row by its name."""
        field = self.scene.fields[self.scene.name or ""]
        text = self.value(field, Comparison.IS, self.filled_row(field, other), "day")
        return self.mark(text, field, Comparison.IS, other)

    def clause(self, field: Field, is_negative: bool = False, is_exact: bool = False) -> Clause:
        """With `is_exact`, one that picks out this row."""
        if field.attribute.recipe == "flag":
            return self._flag(field, is_negative)
        if not is_exact and self.chance(0.25 if is_negative else 0.04):
            return self._emptiness(field, is_negative)
        if field.attribute.is_ordered and field.column.kind in ("number", "date"):
            return self._amount(field, is_negative, is_exact)
        if not is_exact and not is_negative and self.chance(0.03):
            comparison = self.rng.choice([Comparison.CONTAINS, *_PARTS])
            part = values.said_part(
                field.column.cells[self.filled_row(field)], comparison.name.lower(), self.rng
            )
            return Clause(
                self._filled(self.rng.choice(_PARTS[comparison]), field, self.mark(part, field, comparison))
            )
        return self._text(field, is_negative, is_exact)

    def _filled(self, phrase: str, field: Field, value: str) -> str:
        return phrase.replace("#", "\x05").replace("COL", self.called(field)).replace("\x05", value)

    def _text(self, field: Field, is_negative: bool, is_exact: bool) -> Clause:
        choose = self.rng.choice
        attribute = field.attribute
        twin = self.scene.fields.get(attribute.twin)
        if attribute.either and twin and twin.place is not None and not is_negative and self.chance(0.5):
            value = self.mark(
                self.value(field, Comparison.IS, self.filled_row(field)), field, Comparison.EITHER
            )
            return Clause(
                choose(attribute.either).replace("#", value), after=choose(["", "", f"involving {value}"])
            )

        comparison = Comparison.IS_NOT if is_negative else Comparison.IS
        value = self.mark(self.value(field, comparison, self.filled_row(field)), field, comparison)
        if not is_exact and self.chance(0.1):
            is_both = field.column.kind == "list" and self.chance(0.5)
            other = self.value(field, comparison, self.filled_row(field, other=True))
            other = self.mark(other, field, comparison, not is_both and not is_negative)
            value = (
                f"{choose(['both ', ''])}{value} and {other}"
                if is_both
                else f"{value} {choose(['or', 'or', 'and'] if field.column.kind != 'list' else ['or'])} {other}"
            )
        own = [phrase for phrase in attribute.holds if "#" in phrase]
        predicate = self._filled(choose(own if own and self.chance(0.75) else _HAVING), field, value)
        may_precede = self.chance(0.55 if attribute.before else 0.18)
        if is_negative:
            after = self._filled(choose(_EXCLUDING), field, value) if self.chance(0.4) else ""
            return Clause(
                english.negated(predicate, self.rng),
                after,
                f"non-{value}" if may_precede and self.chance(0.3) else "",
            )
        after = self._filled(choose(choose([_BARE, _PREPOSITIONS])), field, value) if self.chance(0.4) else ""
        return Clause(predicate, after, value if may_precede else "")

    def _amount(self, field: Field, is_negative: bool, is_exact: bool) -> Clause:
        choose = self.rng.choice
        attribute = field.attribute
        is_time = attribute.recipe in ("date", "year")
        is_code = len(set(field.column.cells)) < 8 or attribute.recipe == "serial"
        comparison = self.rng.choices(list(_OF_NUMBERS), [4, 3, 1.3, 1, 8 if is_time or is_code else 0.7])[0]
        comparison = Comparison.IS if is_exact or (is_negative and (is_time or is_code)) else comparison
        meant = comparison
        if is_negative and comparison in (Comparison.IS, *_OPPOSITE):
            meant = _OPPOSITE.get(comparison, Comparison.IS_NOT)
        grain = "day" if is_exact and self.chance(0.8) else self.grain()
        value = self._with_unit(
            field, self.mark(self.value(field, comparison, self.filled_row(field), grain), field, meant)
        )

        comparatives = {Comparison.MORE: attribute.more, Comparison.LESS: attribute.less}.get(comparison)
        plain = [phrase for phrase in attribute.holds if "#" in phrase] if comparison == Comparison.IS else []
        if comparatives and self.chance(0.45):
            if self.scene.name and not is_negative and self.chance(0.2):
                named = self.scene.fields[self.scene.name]
                if named.column.kind == "text":
                    value = self.mark(
                        values.said_text(named, self.filled_row(named), self.rng), field, comparison
                    )
            clause = Clause(choose(comparatives).replace("#", value))
        elif plain and self.chance(0.7):
            clause = Clause(choose(plain).replace("#", value))
        else:
            phrase = choose((_OF_DATES if is_time else _OF_NUMBERS)[comparison].split("|"))
            phrase = phrase.replace(
                "@",
                "on" if grain == "day" and attribute.recipe == "date" else choose(["in"] * 5 + ["during"]),
            )
            phrase = phrase.replace("#", value)
            if not is_exact and not is_negative and self.chance(0.17):
                phrase = self._range(field, grain)
            elif (
                attribute.recipe == "year"
                and comparison == Comparison.IS
                and not is_exact
                and self.chance(0.1)
            ):
                decade = int(field.column.values[self.filled_row(field)]) // 10 * 10  # type: ignore[arg-type]
                phrase = "in the " + self.mark(f"{choose([decade, decade, decade % 100])}s", field, meant)
            clause = self._compared(field, phrase, is_time)
            if is_time and comparison == meant == Comparison.IS and grain != "day" and self.chance(0.15):
                clause = clause._replace(before=value)
        return Clause(english.negated(clause.predicate, self.rng)) if meant != comparison else clause

    def _compared(self, field: Field, phrase: str, is_time: bool) -> Clause:
        own = [predicate for predicate in field.attribute.holds if "~" in predicate]
        general = (
            ["have a COL #", "have COL #"]
            if is_time
            else ["have a COL #", "have # COL", "have a COL of #", "have COL #"]
        )
        if own and self.chance(0.65):
            predicate = self.rng.choice(own).replace("~", phrase)
        else:
            predicate = self._filled(self.rng.choice(general), field, phrase)
        afters = ["where COL is #", "COL #", "with COL #", "whose COL is #"]
        times = [
            one
            for one in self.scene.fields.values()
            if one.attribute.recipe in ("date", "year") and one.place is not None
        ]
        # Only the table's first date, or a number with its unit, is understood without its name.
        if (is_time and field in times[:1]) or (not is_time and re.search("[$£€]", phrase)):
            afters += ["#"] * 8
        after = (
            self._filled(self.rng.choice(afters), field, phrase)
            if self.chance(0.5 if "#" in afters else 0.25)
            else ""
        )
        return Clause(predicate, after)

    def _range(self, field: Field, grain: str) -> str:
        rows = sorted(
            [self.filled_row(field), self.filled_row(field, other=True)], key=field.column.values.__getitem__
        )  # type: ignore[arg-type]
        low, high = (self.value(field, Comparison.MORE, row, grain) for row in rows)
        if (
            (ending := re.search(r" (million|billion|\d{4})$", high))
            and low.endswith(ending[0])
            and self.chance(0.6)
        ):
            low = low.removesuffix(ending[0]).rstrip(",")
        ends = self.mark(low, field, Comparison.AT_LEAST), self.mark(high, field, Comparison.AT_MOST)
        shape = "{}-{}" if (low + high).isdigit() and self.chance(0.12) else self.rng.choice(_RANGES)
        return shape.format(ends[0], self._with_unit(field, ends[1]))

    def _with_unit(self, field: Field, value: str) -> str:
        unit = "".join(str(field.attribute.values).split()[3:]) if field.attribute.recipe == "number" else ""
        if unit in ("$", "£", "€"):
            word = {"$": "dollars", "£": "pounds", "€": "euros"}[unit]
            return self.rng.choice([value, unit + value, unit + value, f"{value} {word}"])
        is_said_anyway = any(re.search("[~#] ?[a-z%]", phrase) for phrase in field.attribute.holds)
        return f"{value} {unit}" if unit and not is_said_anyway and self.chance(0.6) else value

    def _flag(self, field: Field, is_negative: bool) -> Clause:
        attribute = field.attribute
        comparison = Comparison.FALSE if is_negative else Comparison.TRUE
        if is_negative and attribute.is_not and self.chance(0.4):
            return Clause(self._marked_predicate(self.rng.choice(attribute.is_not), field, comparison))
        own = attribute.holds or [f"are {re.sub('^(is|has) ', '', self.called(field))}"]
        predicate = self._marked_predicate(self.rng.choice(own), field, comparison)
        before = ""
        if isinstance(attribute.before, list) and self.chance(0.4):
            before = ("non-" if is_negative else "") + self.mark(
                self.rng.choice(attribute.before), field, comparison
            )
        return Clause(english.negated(predicate, self.rng) if is_negative else predicate, before=before)

    def _marked_predicate(self, predicate: str, field: Field, comparison: Comparison) -> str:
        """The words after the verb and any negation are marked, or else the verb itself."""
        parts = re.fullmatch(r"(\S+ (?:(?:not|no|never|a|an|the|been|still) )*)(.+)", predicate)
        if not parts:
            return "do " + self.mark(predicate.rpartition("/")[2], field, comparison)
        return parts[1] + self.mark(parts[2], field, comparison)

    def _emptiness(self, field: Field, is_empty: bool) -> Clause:
        choose = self.rng.choice
        if is_empty and field.attribute.is_not and self.chance(0.4):
            comparison = Comparison.EMPTY if "" in field.column.cells else Comparison.FALSE
            return Clause(self._marked_predicate(choose(field.attribute.is_not), field, comparison))
        if not is_empty and self.chance(0.4):
            return Clause(
                choose(["have a #", "have any #", "have #"]).replace(
                    "#", self.mark(self.called(field), field, Comparison.TRUE)
                )
            )
        is_none = is_empty and self.chance(0.45)
        comparison = Comparison.FALSE if is_none else Comparison.EMPTY if is_empty else Comparison.FILLED
        value = self.mark(self.called(field), field, comparison)
        afters = (
            ["without a #", "with no #"]
            if is_none
            else ["where # is blank", "with # missing"]
            if is_empty
            else ["where # is known", "where a # is given"]
        )
        predicate = choose(_WITHOUT if is_none else _LACKING if is_empty else _FILLED)
        return Clause(
            predicate.replace("#", value), choose(afters).replace("#", value) if self.chance(0.5) else ""
        )

    def ignoring_blanks(self, field: Field) -> str:
        words = self.rng.choice(["blanks", "empty cells", "missing values", "unknowns", "blank ones"])
        return self.rng.choice(_IGNORING_BLANKS).replace("#", self.mark(words, field, Comparison.FILLED))
