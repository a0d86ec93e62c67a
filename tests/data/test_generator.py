import hashlib
import re
from collections import Counter

import pytest

from keras_memqa.data import generate_stories, generate_varied_stories
from keras_memqa.data.generator import KINDS, OBJECTS
from keras_memqa.data.generator.words import word_lists
from keras_memqa.errors import InputError


def reread(example):
    """Answers from the text alone."""
    place, carried, visited = {}, {}, {thing: [] for thing in OBJECTS}
    for who, verb, noun in re.findall(r"(\w+) ([a-z ]+) the (\w+)\.", example.context):
        bag = carried.setdefault(who, [])
        if verb in ("took", "picked up"):
            bag.append(noun)
        elif noun in OBJECTS:
            bag.remove(noun)
        else:
            place[who] = noun
        for thing in bag:
            if visited[thing][-1:] != [place[who]]:
                visited[thing].append(place[who])
    match example.question[:-1].split():
        case ["Where", "is", "the", thing]:
            return visited[thing][-1]
        case ["Where", "is", who]:
            return place[who]
        case ["Where", "was", "the", thing, "before", "the", after]:
            return visited[thing][visited[thing].index(after) - 1]
        case ["Is", who, "in", "the", where]:
            return "yes" if place[who] == where else "no"
        case ["How", *_, who, "carrying"]:
            return ["none", "one", "two", "three"][len(carried[who])]
        case [*_, who, "carrying"]:
            return ", ".join(carried[who]) or "nothing"


@pytest.mark.parametrize("kind", KINDS)
def test_answers_follow_from_the_story_and_splits_share_nothing(kind):
    train, test = generate_stories(kind, (200, 100), sentences=(3, 16))
    assert (len(train), len(test)) == (200, 100)
    assert not {example.context for example in train} & {example.context for example in test}
    assert all(example.answers == (reread(example),) for example in train + test)
    assert len({example.answers for example in train}) > 1


@pytest.mark.parametrize(("kind", "count"), [("location", 1), ("two_facts", 2), ("three_facts", 3)])
def test_the_last_supporting_fact_names_the_answer(kind, count):
    for example in generate_stories(kind, [100])[0]:
        assert len(set(example.supporting)) == count
        assert example.answers[0] in example.context.split(".")[example.supporting[-1] - 1]


def test_the_seed_decides_and_a_small_world_runs_out():
    assert (
        generate_stories(sizes=[5], seed=1)
        == generate_stories(sizes=[5], seed=1)
        != generate_stories(sizes=[5])
    )
    with pytest.raises(InputError, match="too few"):
        generate_stories(sentences=(1, 1))


def test_a_seed_gives_the_released_stories():
    splits = generate_stories(list(KINDS), (120, 60), seed=3, sentences=(2, 5))
    fields = [(e.question, e.context, e.answers, e.supporting) for split in splits for e in split]
    assert hashlib.sha256(repr(fields).encode()).hexdigest()[:16] == "73ce28f301298260"


OPENER = (
    "^(One day|First|At first|Once|Then|Later|After that|Afterwards|Following that|Next|Soon|"
    "After a while),? "
)
TAIL = (
    " (again|there|now|quickly|slowly|quietly|in a hurry|at once|at last|"
    "to (rest|eat|read|relax|help|have lunch|meet a friend))$"
)
ROLES = {role for roles in word_lists("names", "roles").values() for role in roles}
PERSON = rf"(?:[Tt]he (?:{'|'.join(ROLES)})\b|(?!The )[A-Z]\w+(?: [A-Z]\w+)*)"
SUBJECT = (
    rf"(?:(?:he|she|they)\b|{PERSON}(?: and {PERSON})?|[Tt]he (?:(?! and ).)+?(?= (?:is|are|was|were) ))"
)
THING = r"(?:it|them|(?:the|an?|some|his|her) .+?)"
AT = r"(?:in|at|on|under)"
GO = (
    "go|went|walk|mov|travel|journey|run|ran|hurr|rush|driv|drove|fl[iye]|rid|rode|head|come|came|get|"
    "got|wander|stroll|march|sneak|jog|rac|climb|crawl|sail|swim|swam|return|step"
)
TAKE = (
    "tak|took|pick|get|got|grab|find|found|buy|bought|collect|fetch|lift|catch|caught|steal|stole|borrow|"
    "snatch|has|ha[vd]|hold|held|carr"
)
DROP = "drop|put|discard|leave|left|set|let|abandon|plac|hid|forg[eo]t|stor|la[yi]"
STAY = "arriv|stay|wait|s[ia]t|stand|stood|sle|play|hid|remain"
GIVE = r"(?:g[ia]ve|hand|pass|len[dt])\w*"
TO = r"(?: to| into|(?= home\b))"
COUNTS = ["none", "one", "two", "three", "four", "five"]
# The first that fits a predicate gives its meaning.
MEANINGS = [
    ("idle", r"(?:take|took|has|ha[vd])\w* (?:a nap|an idea)"),
    ("go", rf"(?:{GO})\w*(?: back| over| up| down| out| off)?{TO} (?P<place>.+?)(?: with .+)?"),
    ("go", rf"(?:carr|tak|took|bring|brought)\w* {THING}{TO} (?P<place>.+)"),
    ("go", r"(?:enter|reach)\w* (?P<place>.+)"),
    ("go", rf"(?:is|are|was|were|(?:{STAY})\w*|end\w* up) {AT} (?P<place>.+)"),
    ("give", rf"{GIVE} (?P<other>{PERSON}) (?P<thing>{THING})"),
    ("give", rf"{GIVE}(?: over)? (?P<thing>{THING})(?: over)? to (?P<other>{PERSON})"),
    ("drop", r"(?:go|went)\w* away from (?P<thing>.+)"),
    ("drop", rf"(?:{DROP})\w* (?P<thing>{THING}) {AT} (?P<place>.+)"),
    ("drop", rf"(?:{DROP})\w*(?: down| go of)? (?P<thing>.+?)(?: down| behind)?"),
    ("take", rf"(?:is |was )?(?:{TAKE})\w*(?: up)? (?P<thing>{THING})(?: up| from .+)?"),
    ("idle", ".*"),
]
# Each wording of a question, and the method of `Reader` that answers it.
QUESTIONS = [
    ("cannot", r"(?:why|when|what time|how (?:old|tall|much|long|far)|what (?:colou?r|language)) .*"),
    ("cannot", r"who (?:made|built) .*|wh(?:at|o) is (?:the (?:price|color) of .*|.*'s .*)"),
    ("before", r"where was (?P<name>.+) (?:before|before that|previously)"),
    ("before", r"where (?:was|were) (?P<name>.+?)(?: just)? before (?:going (?:to )?)?(?P<place>.+)"),
    ("where", r"where (?:is|are|can i find) (?P<name>.+?)(?: at the moment| located)?"),
    ("where", r"where (?:did|has) (?P<name>.+) (?:go|go to|gone|end up)"),
    ("who_is_in", rf"who (?:is {AT}|(?:went|has gone)(?: to)?) (?P<place>.+)"),
    ("what_is_in", rf"what is {AT} (?P<place>.+)"),
    ("count_people", rf"how many people are (?:there )?{AT} (?P<place>.+)"),
    ("who_has", r"who (?:has got|is got|has|is holding|is carrying|took|picked up) (?P<thing>.+)"),
    ("gift", rf"what did (?P<giver>.+) {GIVE} (?:to )?(?P<receiver>.+)"),
    ("gift", r"what did (?P<receiver>.+) (?:get|receive) from (?P<giver>.+)"),
    ("load", r"what (?:does|is|has|did) (?P<name>.+) (?:have|carrying|holding|got|carry|take|pick up|get)"),
    ("count_load", r"how many \w+ (?:is|does) (?P<name>.+) \w+"),
    ("has", r"(?:does|is|has) (?P<name>.+) (?:have|carrying|holding|got) (?P<thing>.+)"),
    ("is_in", rf"(?:is|are) (?P<name>.+?)(?: currently)? {AT} (?P<place>.+)"),
    ("giver", r"who (?:gave|handed|passed) (?P<thing>.+) to (?P<receiver>.+)"),
    ("giver", r"who (?:gave away|handed over|gave) (?P<thing>the (?:(?! the ).)+)"),
    ("giver", r"who gave (?P<receiver>.+?) (?P<thing>the .+)"),
    ("giver", r"who did (?P<receiver>.+) get (?P<thing>.+) from"),
    ("receiver", rf"(?:who|to whom) did (?P<giver>.+) {GIVE} (?P<thing>the .+?)(?: to)?"),
    ("receiver", r"who received (?P<thing>.+) from (?P<giver>.+)"),
    ("receiver", r"who (?:received|was given) (?P<thing>.+)"),
]


def bare(phrase):
    return re.sub("^(the|an?|some|his|her) ", "", phrase.lower())


def first_match(rules, text):
    matches = ((name, re.fullmatch(pattern, text)) for name, pattern in rules)
    return next((name, match.groupdict()) for name, match in matches if match)


def clauses(context):
    """Each clause's subjects and predicate; a pronoun is the subject before."""
    subjects = []
    for sentence in context[:-1].split(". "):
        rest = re.sub("^(He|She|They) ", lambda match: match[0].lower(), re.sub(OPENER, "", sentence))
        while rest:
            if match := re.match(f"({SUBJECT}) ", rest):
                rest = rest[match.end() :]
                if match[1] not in ("he", "she", "they"):
                    subjects = [bare(name) for name in match[1].split(" and ")]
            # "and" before a thing joins two things, unless that thing is a subject.
            second = rf" (?:and|but) (?=(?:{SUBJECT}) |(?!(?:the|an?|some|his|her) ))"
            predicate, rest, *_ = [*re.split(second, rest, maxsplit=1), ""]
            yield subjects, re.sub(TAIL, "", predicate)


class Reader:
    """Answers a varied story's question from its text alone, taking every sentence at its word."""

    def __init__(self, context):
        self.trails, self.holder, self.gifts, self.denied, self.handled = {}, {}, [], set(), set()
        self.text = context.lower()
        it = None
        for subjects, clause in clauses(context):
            predicate = re.sub(r"\b(it|them)\b", f"the {it}", clause)
            affirmed = re.sub(r"^(did|does|do)( not|n't) |n't| not\b|never |no longer ", "", predicate)
            meaning, slots = first_match(MEANINGS, affirmed)
            things = [bare(thing) for thing in slots.get("thing", "").split(" and ")]
            place = bare(slots.get("place", "")) or None
            for subject in subjects:
                for thing in things:
                    if affirmed == predicate:
                        self.affirm(meaning, subject, thing, place, bare(slots.get("other", "")))
                    else:
                        self.deny(meaning, subject, thing, place)
            it = self.thing_of(meaning, subjects, things, affirmed) or it

    def thing_of(self, meaning, subjects, things, predicate):
        """What "it" will mean after this clause."""
        if things[0]:
            return things[0]
        if meaning == "go" and re.match(rf"(is|are|was|were) {AT} ", predicate):
            return subjects[0]
        match = re.search(r"with the (.+)|^\w+ the (.+?) (?:to|home)\b", predicate) or re.search(
            "the (.+)", predicate
        )
        return match and match[match.lastindex]

    def where(self, name):
        return self.trails.get(name, [None])[-1]

    def held_by(self, person):
        return [thing for thing, holder in self.holder.items() if holder == person]

    def arrive(self, name, place):
        if place != self.where(name):
            self.trails[name] = [*self.trails.pop(name, []), place]
        for thing in self.held_by(name):
            self.arrive(thing, place)

    def affirm(self, meaning, subject, thing, place, other):
        if meaning == "go":
            self.arrive(subject, place)
        elif meaning == "drop" and thing == self.where(subject):
            self.deny("go", subject, None, thing)
        elif meaning != "idle":
            owner = self.holder.pop(thing, subject)
            self.handled |= {subject, other, owner}
            self.denied.add((owner, thing))
            if meaning != "drop":
                self.holder[thing] = other or subject
            self.arrive(thing, place or self.where(other or subject))
            if meaning == "give":
                self.gifts.append({"giver": subject, "thing": thing, "receiver": other})

    def deny(self, meaning, subject, thing, place):
        if meaning == "go":
            self.denied.add((subject, place))
            if self.where(subject) == place:
                self.arrive(subject, None)
        elif meaning == "take":
            self.denied.add((subject, thing))
            if self.holder.get(thing) == subject:
                del self.holder[thing]

    def answer(self, question):
        question = re.sub(r"( right)? now\b|\?", "", question.lower())
        question = re.sub(r"^(\w+)'s", r"\1 is", question)
        method, slots = first_match(QUESTIONS, question)
        return getattr(self, method)(**{slot: bare(phrase) for slot, phrase in slots.items()})

    def cannot(self):
        return None

    def before(self, name, place=None):
        trail = self.trails.get(name)
        return trail and trail[trail.index(place or trail[-1]) - 1]

    def is_person(self, name):
        return name in ROLES or not re.search(rf"\b(the|an?|some|his|her) {name}\b", self.text)

    def occupants(self, place):
        return [name for name in self.trails if self.where(name) == place]

    def who_is_in(self, place):
        return ", ".join(filter(self.is_person, self.occupants(place))) or None

    def what_is_in(self, place):
        return ", ".join(self.occupants(place))

    def count_people(self, place):
        return COUNTS[sum(map(self.is_person, self.occupants(place)))]

    def who_has(self, thing):
        return self.holder.get(thing)

    def load(self, name):
        return (", ".join(self.held_by(name)) or "nothing") if name in self.handled else None

    def count_load(self, name):
        return COUNTS[len(self.held_by(name))] if name in self.handled else None

    def has(self, name, thing):
        return self.yes_no(self.holder.get(thing), name, denial=(name, thing))

    def is_in(self, name, place):
        return self.yes_no(self.where(name), place, denial=(name, place))

    def yes_no(self, actual, asked, denial):
        if actual:
            return "yes" if actual == asked else "no"
        return "no" if denial in self.denied else None

    def gift(self, asked="thing", **known):
        fitting = [gift for gift in self.gifts if known.items() <= gift.items()]
        return fitting[-1][asked] if fitting else None

    def giver(self, **known):
        return self.gift("giver", **known)

    def receiver(self, **known):
        return self.gift("receiver", **known)


@pytest.fixture(scope="module")
def varied():
    return generate_varied_stories([1000])[0]


def test_varied_answers_are_what_the_text_says(varied):
    for example in varied:
        expected = example.answers[0].lower() if example.answers else None
        assert Reader(example.context).answer(example.question) == expected, example


def test_the_supporting_sentences_name_the_answer_and_who_is_asked_about(varied):
    for example in varied:
        assert bool(example.supporting) == bool(example.answers)
        sentences = example.context.split(". ")
        support = " ".join(sentences[number - 1] for number in example.supporting)
        for answer in set(example.answers) - {"yes", "no", "nothing", "none", "one", "two", "three"}:
            assert all(part in support for part in answer.split(", ")), example
        if example.answers and (
            asked := re.fullmatch(r"Where is (?:the )?(.+?)(?: right)? now\?", example.question)
        ):
            assert asked[1] in support, example


def test_varied_stories_keep_to_their_sizes_and_shares(varied):
    stories = [example.context.split(". ") for example in varied]
    answers = Counter(example.answers for example in varied)
    assert {len(story) for story in stories} == set(range(1, 11))
    assert 4.5 < sum(map(len, stories)) / len(stories) < 5.5
    assert max(len(sentence.split()) for story in stories for sentence in story) == 12
    assert max(len(re.findall(r"\w+|,", "".join(answer))) for answer in answers) == 5
    assert 90 < answers[()] < 150
    assert 0.7 < answers["yes",] / answers["no",] < 1.4


def test_the_last_place_named_is_a_poor_guess(varied):
    located = [example for example in varied if example.answers and example.question.startswith("Where")]
    guessed = 0
    for example in located:
        places = [trail[-1] for trail in Reader(example.context).trails.values() if trail[-1]]
        guessed += max(places, key=example.context.lower().rfind) == example.answers[0].lower()
    assert guessed / len(located) < 0.55


def test_no_wording_has_the_verbs_that_are_kept_for_learning_later():
    tables = [word_lists("wordings", table) for table in ("events", "asides", "questions")]
    assert not re.search("point|cycl", repr(tables))


def test_the_seed_decides_varied_stories_and_splits_share_none():
    train, test = generate_varied_stories((30, 30), seed=1, sentences=(2, 4), null_share=1)
    assert [train, test] == generate_varied_stories((30, 30), seed=1, sentences=(2, 4), null_share=1)
    assert train != generate_varied_stories([30], seed=2, sentences=(2, 4), null_share=1)[0]
    assert len({example.context for example in train + test}) == 60
    assert not any(example.answers for example in train + test)


@pytest.mark.parametrize(
    "options",
    [
        {"sentences": (0, 5)},
        {"sentences": (6, 5)},
        {"sentences": (1, 3)},
        {"sentences": (1, 21)},
        {"null_share": 12},
    ],
)
def test_varied_stories_refuse_impossible_settings(options):
    with pytest.raises(InputError, match=next(iter(options))):
        generate_varied_stories(**options)
