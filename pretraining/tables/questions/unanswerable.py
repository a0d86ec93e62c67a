"""Questions whose answer is null: the tables lack the column, or no program does what is asked."""

from functools import cache

from keras_memqa.knowledge.programs.program import Operation
from pretraining.tables import english
from pretraining.tables.questions.composer import Composer
from pretraining.tables.questions.frames import frames
from pretraining.tables.questions.marks import Asked, Unfit
from pretraining.tables.questions.rankings import pick_ranking
from pretraining.tables.subjects import Attribute, read_subjects

_OFF_TOPIC_SHARE = 0.3
_WHY_SHARE = 0.2
_STEM_LENGTH = 4


def absent(composer: Composer) -> Asked:
    """One of the subject's own questions that none of its columns answers."""
    questions = composer.scene.subject.absent
    if not questions:
        raise Unfit
    text = composer.rng.choice(questions)
    if "@" in text:
        text = text.replace("@", composer.one_row())
    return composer.asked(text, None)


def of_another_subject(composer: Composer) -> Asked:
    """A look-up of what some other kind of table holds, and none of these columns is called."""
    foreign = composer.rng.choice(_every_attribute())
    own = [field.attribute for field in composer.scene.fields.values() if field.is_stored]
    if not foreign.called or _is_called_like_any(foreign, own):
        raise Unfit
    name = composer.one_row()
    asks = _asks_that_suit_none(foreign, own)
    if asks and composer.chance(0.5):
        return composer.asked(composer.rng.choice(asks).replace("@", name), None)
    composer.words["NAME"] = lambda: name
    composer.words["COL"] = lambda: composer.rng.choice(foreign.called[:2])
    return composer.asked(composer.say("lookup"), None)


@cache
def _every_attribute() -> list[Attribute]:
    return [attribute for subject in read_subjects(held_out=False) for attribute in subject.later_columns]


def _is_called_like_any(foreign: Attribute, own: list[Attribute]) -> bool:
    own_names = [name for attribute in own for name in (*attribute.called, *attribute.headings)]
    own_text = " ".join(own_names).lower()
    words = " ".join(foreign.called).lower().split()
    return any(word[:_STEM_LENGTH] in own_text for word in words)


def _asks_that_suit_none(foreign: Attribute, own: list[Attribute]) -> list[str]:
    own_asks = {ask.lower() for attribute in own for ask in attribute.ask}
    asks = [ask for ask in foreign.ask if ask.lower() not in own_asks]
    # A wording without the column's name may suit a column of the same kind here.
    if any(attribute.recipe == foreign.recipe for attribute in own):
        return [ask for ask in asks if any(noun in ask for noun in foreign.called)]
    return asks


def beyond(composer: Composer) -> Asked:
    """Small talk, or a question about the table that asks why, for an opinion or for an action."""
    if composer.chance(_OFF_TOPIC_SHARE):
        return composer.asked(composer.rng.choice(frames()["off_topic"]), Operation.CANNOT)
    composer.set_target(composer.pick())
    by, _ = pick_ranking(composer, may_lack=0.0)
    composer.set_by(by)
    name = composer.one_row()
    composer.add_conditions([0, 1])
    composer.words["NAME"] = lambda: name
    composer.words["DOES_NAME"] = lambda: english.as_question(composer.clauses[0].predicate, name)
    text = composer.say_frame("why DOES_NAME") if composer.chance(_WHY_SHARE) else composer.say("beyond")
    return composer.asked(text, Operation.CANNOT)
