"""Questions for cells as they stand, and for whether something is so."""

from keras_memqa.knowledge.programs.program import Operation
from pretraining.tables import english
from pretraining.tables.questions.clauses import clause_about
from pretraining.tables.questions.composer import Composer, can_filter
from pretraining.tables.questions.marks import Asked

_OWN_WORDING_SHARE = 0.55


def lookup(composer: Composer) -> Asked:
    """As in "where does Ann work"."""
    target = composer.pick(may_lack=0.2)
    attribute = target.attribute
    name = composer.one_row()
    if target.recipe == "flag" and attribute.holds:
        clause = clause_about(composer, target)
        return composer.asked(english.as_question(clause.predicate, name), Operation.YES_OR_NO)
    if attribute.ask and composer.chance(_OWN_WORDING_SHARE):
        text = composer.rng.choice(attribute.ask).replace("@", name)
        return composer.asked(text, Operation.LIST, target)

    composer.set_target(target)
    composer.words["NAME"] = lambda: name
    # "How many goals has Ann" counts no rows.
    plurals = [noun for noun in attribute.called if english.is_plural_noun(noun)]
    if target.recipe == "number" and plurals and composer.chance(0.6):
        composer.words["COL"] = lambda: composer.rng.choice(plurals)
        return composer.asked(composer.say("lookup_number"), Operation.LIST, target)
    return composer.asked(composer.say("lookup"), Operation.LIST, target)


def listing(composer: Composer) -> Asked:
    """As in "who works in Leeds", or now and then for another column than the name."""
    names = composer.scene.name_field
    if names and composer.chance(0.8):
        composer.add_conditions([0.1, 6, 3.5, 0.6])
        return composer.asked(composer.say("list"), Operation.LIST, names)
    target = composer.pick(lambda field: field.recipe not in ("flag", "number"), may_lack=0.08)
    composer.set_target(target)
    composer.add_conditions([0.5, 6, 3])
    text = composer.say("list_column" if composer.clauses else "list_all")
    return composer.asked(text, Operation.LIST, target)


def yes_or_no(composer: Composer) -> Asked:
    """As in "does anyone work in Leeds" or "does Ann work in Leeds"."""
    if composer.chance(0.35):
        composer.add_conditions([0, 5, 5])
        return composer.asked(composer.say("exists"), Operation.YES_OR_NO)
    name = composer.one_row()
    field = composer.pick(can_filter, may_lack=0.08)
    clause = clause_about(composer, field)
    if composer.chance(0.5):  # so that the answer is not always yes
        composer.row = composer.rng.randrange(composer.scene.rows)
        clause = clause_about(composer, field)

    statement = f"{name} {english.conjugated(clause.predicate, is_plural=False)}"
    wordings = [english.as_question(clause.predicate, name)] * 8
    wordings += [f"is it true that {statement}", f"{statement}, right"]
    if clause.before:
        wordings += [f"is {name} a {clause.before} {composer.singular}"] * 4
    return composer.asked(composer.rng.choice(wordings), Operation.YES_OR_NO)
