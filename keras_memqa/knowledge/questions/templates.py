"""The wordings of generated questions.

`{e}` is the entity, `{r}` the relation's name or a part of it, `{c}` another word that asks for the
relation, `{n}` a noun that does not matter, and `{x}` a word that the model has never seen.
"""

import re


def _templates(text: str) -> list[str]:
    return [template.strip() for template in re.split(r"[|\n]", text) if template.strip()]


# The relation is a noun or says "by": "manager", "city", "written by".
FORWARD = _templates("""
    what {r} does {e} {x} | on which {r} is {e} {x} | in which {r} does {e} {x} | the {r} for {e}
    {r} {e} | how many {r} are in {e} | what {r} is {x} in {e} | what is the current {r} of {e}
    what is {e}'s current {r} | what is the total {r} of {e} | what is {e}'s total {r}
    what is the exact {r} of {e} | what is the {r} of {e} | who is the {r} of {e} | what is {e}'s {r}
    who is {e}'s {r} | {e} {r} | {r} of {e} | what are the {r} for {e} | who are the {r} in {e}
    who was the {r} on {e} | what was the {r} of {e} | which {r} is {e} in | what {r} does {e} have
    what {r} is {e} | what {r} was {e} {x} in | {e}'s {r} | what {r} does {e} {x} in | in which {r} is {e}
    who {r} {e} | who {r} in {e} | who {r} the {x} for {e} | who is {e} {r} by | {e} was {r} by whom
    {e} is {r} by who | when was {e} {r} | where is {e} {r} | how many {r} does {e} have
    how much {r} does {e} have | what does {e} {r} | how much does {e} {r} | which {n} {r} {e}
    who is {x} as {r} of {e} | what {n} {r} is {e} | what {r} of {n} is {e} | who is the {r} that {x} {e}
    what is the {r} {x} in {e} | when did {e} {r} | how is {e} {r}
""")
BACKWARD = _templates("""
    which {n} has the {r} {e} | who has {r} {e} | whose {r} is {e} | what has {e} as its {r}
    what did {e} {r} | which {n} have {e} as {r} | which {n} did {e} {r} | what {n} does {e} {r} in
    who does {e} {r} | what was {r} by {e} | which {n} are {r} by {e} | {e} is the {r} of which {n}
    {e} {r} which {n} | what is {e} the {r} of | which {n} was {e} a {r} on | list the {n} with {r} {e}
    {n} {r} by {e} | what is a {n} {r} by {e} | {e} {r} in which {n} | who is in the {e} {r}
    which {n} were {r} in {e} | who was {r} on {e} | what does {e} {r} in
    who is the {n} with the {r} {e} | which {n} did {e} {r} the {x} for | who {x} in the {e} {r}
    which {n} are in the {r} {e}
""")
# The relation is a verb with its preposition: "reports to", "born in".
FORWARD_VERB = _templates("""
    who does {e} {r} | what does {e} {r} | which {n} does {e} {r} | {e} {r} | {e} {r} what | {e} {r} whom
    where is {e} {r} | where does {e} {r} | when was {e} {r} | what is {e} {r} | what {n} is {e} {r}
    what is the {r} of {e} | what is {e}'s {r}
""")
BACKWARD_VERB = _templates("""
    who {r} {e} | what {r} {e} | which {n} {r} {e} | who is {r} {e} | which {n} are {r} {e}
    {n} that {r} {e}
""")
FORWARD_CUE = {
    "when": ["when is {e}", "when was {e}"],
    "where": ["where is {e}", "where is {e} from", "where does {e} {c}", "where is {e} {c}"],
    "much": ["how much is {e}", "how much does {e} {c}", "how much for {e}"],
    "many": [
        "how many {e} are there",
        "how many {e} do we have",
        "how many {c} does {e} have",
        "how many {c} {x} in {e}",
    ],
    "": _templates("""
        what is {e}'s {r} {c} | what is the {r} {c} of {e} | how {c} is {e} | what is the {c} of {e}
        what is {e}'s {c} | who is {e}'s {c} | what does {e} {c} | who does {e} {c} to | who {c} {e}
        what {c} of {n} is {e} | who is the {c} of {e} | what {c} is {e} | who {c} in {e}
        what {n} {c} {e} | {c} {e} | what are the {c} in {e}
    """),
}
BACKWARD_CUE = _templates("""
    which {n} are {e} {x} {c} | who is {e} {x} {c} | who {c} in {e} | which {n} are {c} in {e}
    who {c} to {e} | what did {e} {c} | who {c} {e} | who {c} for {e} | what {n} does {e} {c} in
    which {n} {c} {e} | {e} {c} in which {n} | what {n} can be {c} by {e}
""")
# For a value of one relation only, which leaves nothing else to mean.
BACKWARD_BARE = _templates("""
    which {n} use {e} | who uses {e} | who knows {e} | which {n} have {e} | who is in {e}
    who is from {e} | which {n} are in {e} | what {n} are about {e} | list the {n} in {e} | who is {e}
    which {n} are {e} | who has {e} | what {n} are by {e} | which {n} are from {e} | what is in {e}
""")
# For a relation among things of one kind, where only the wording tells the direction.
DIRECTED = {
    ">": ["who does {e} {c} to", "who is {e}'s {c}", "who {r} {e}", "to whom does {e} {c}"],
    "<": ["who {c} to {e}", "whose {c} is {e}", "who does {e} {r}", "which {n} {c} to {e}"],
}
TWO_HOPS = _templates("""
    what is the {r} of the {first} of {e} | what is {e}'s {first}'s {r} | who is the {r} of {e}'s {first}
    what is the {r} of {e}'s {first} | who is {e}'s {first}'s {r} | which {r} is {e}'s {first} in
""")
TWO_HOPS_CUE = ["how {c} is {e}'s {first}", "where does {e}'s {first} {c}", "how {c} is the {first} of {e}"]
UNANSWERABLE = _templates("""
    how many {x} are in {e} | how many {x} are there in {e} | what is the {r} {x} of {e}
    what is {e}'s {r} {x} | what {x} of {n} is {e} | what {x} does {e} {x} | which {x} {x} {e}
    what {n} does {e} {x} in | {x} {e} | what is the {x} {x} in {e} | what is the {x} of {n} {e}
    what is the {x} of {e} | who is the {x} of {e} | what is {e}'s {x} | who is {e}'s {x} | {e} {x}
    {x} of {e} | who {x} {e} | what did {e} {x} | what {x} does {e} have | which {x} is {e} in
    how {x} is {e} | is {e} {x} | when was {e} {x} | when did {e} {x} | where did {e} {x}
    where was {e} {x} | how many {x} does {e} have | how much did {e} {x} | why did {e} {x}
    what is the {x} in {e} | who {x} in {e} | which {n} did {e} {x} | when is {e}'s {x}
    where is {e}'s {x} | what is {e}'s {x} {x} | does {e} {x} {x} | how many {x} did {e} {x}
    what {x} is {e} | who {x} the {x} for {e} | how do i {x} to {e} | what is the {x} {x} of {e}
    who was {x} in {e} | who is not in {e} | who does not {c} in {e} | which {n} don't have the {r} {e}
    who is {c} than {e} | who {c} more than {e} | which {n} have a {r} {x} than {e}
    who was {r} before {e} | what was {r} after {e} | what is the {x} of the {r} of {e}
    what is {e}'s {r}'s {x} | when was the {r} of {e} {x} | how {x} is {e}'s {r}
    what is the {r} of {e}'s {x} | what is {e}'s {x}'s {r} | how {c} is {e}'s {x}
    which {n} are not {r} by {e} | why is {e} {r}
""")
OTHER_KIND = ["what is {e}'s {x} {last}", "what is the {x} {last} of {e}", "when is {e}'s {x} {last}"]
NOT_A_DATE = ["where was {e} {r}", "where was {e} {c}", "who {r} {e}", "who {c} {e}", "where did {e} {r}"]
OPENINGS = [
    "tell me ",
    "do you know ",
    "can you tell me ",
    "please ",
    "show me ",
    "give me ",
    "i need ",
    "find ",
    "look up ",
]
# For documents: `{a}` is a question word, and `{w}` words near the answer.
TO_MENTION = _templates("""
    {a} {w} {e} | {a} {w} in {e} | {a} is the {w} of {e} | {a} is {e}'s {w} | {a} was {e} {w}
    {a} did {e} {w} | {a} is {e} {w} by | {e} was {w} by {a} | {a} are the {w} in {e}
    {a} does {e} {w} in | {a} {w} the {x} for {e}
""")
TO_TITLE = _templates("""
    who {w} {e} | {a} did {e} {w} | {a} is {w} by {e} | {a} does {e} {w} in | {e} {w} {a}
    {e} is the {w} of {a} | {a} was {e} the {w} of | what is a {n} {w} by {e} | {e} {w} in {a}
""")
QUESTION_WORDS = {
    "<date>": ["when", "what year"],
    "<number>": ["how many", "how much", "what"],
    "<name>": ["who", "who", "who", "what", "where", "which person"],
}


def fixed_words() -> str:
    """All the words of these wordings, which come from no knowledge."""
    wordings = [
        *FORWARD,
        *BACKWARD,
        *FORWARD_VERB,
        *BACKWARD_VERB,
        *BACKWARD_CUE,
        *BACKWARD_BARE,
        *TWO_HOPS,
        *TWO_HOPS_CUE,
        *UNANSWERABLE,
        *OTHER_KIND,
        *NOT_A_DATE,
        *OPENINGS,
        *TO_MENTION,
        *TO_TITLE,
    ]
    for group in (FORWARD_CUE, DIRECTED, QUESTION_WORDS):
        for some in group.values():
            wordings += some
    return re.sub(r"{\w+}", "", " ".join(wordings))
