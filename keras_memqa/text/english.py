"""The little general English that the knowledge task starts with. Nothing here is about one subject."""

import tensorflow as tf

from keras_memqa.tensors.lists import to_lists
from keras_memqa.text.tokenizer import fold, split_words, strings
from keras_memqa.text.vocabulary import lookup_table

_FUNCTION_WORDS = """
    a about after all also am an and any are as at be been before being but by can could did do does for
    from get give had has have he her hers him his how i if in into is it its know knows list many me
    more most much my no not of on one or our please s she should show so some t tell than that the
    their them there these they this those to under us use uses was we were what whats when where which
    who whom whose why will with would you your
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())

# Each irregular form, and the form that its regular relatives come from.
_IRREGULAR_PAIRS = """
    ate:eat began:begin begun:begin born:birth bought:buy brought:bring built:build caught:catch
    children:child chose:choose chosen:choose death:die died:die dies:die drawn:draw drew:draw
    driven:drive drove:drive eaten:eat flew:fly flown:fly gave:give given:give grew:grow grown:grow
    held:hold kept:keep led:lead lost:lose made:make met:meet paid:pay people:person ran:run sang:sing
    sent:send sold:sell spent:spend spoke:speak spoken:speak sung:sing taken:take taught:teach took:take
    won:win wore:wear worn:wear written:write wrote:write
"""
_IRREGULAR = dict(pair.split(":") for pair in _IRREGULAR_PAIRS.split())

# Words in a relation's name, and other words that ask for it.
ASKED_WITH = {
    "height altitude elevation": "tall high height",
    "weight mass": "heavy weigh weight",
    "length duration": "long length duration",
    "width": "wide",
    "depth": "deep",
    "distance": "far",
    "speed": "fast",
    "size area volume": "big large size",
    "temperature": "hot warm cold",
    "age": "old",
    "price cost fee rent": "much cost price expensive",
    "salary wage pay income": "much earn pay make salary",
    "amount total budget": "much",
    "count quantity qty stock": "many quantity",
    "population inhabitants": "many people inhabitants population",
    "date year time day dob birthday deadline": "when date",
    "dob birth birthday": "born birthday",
    "start hire join": "start begin hire join",
    "city town country continent state region location place address residence": "where live located based",
    "office room site building floor": "where located sit",
    "department dept team company employer office": "work department",
    "job occupation profession role position": "job occupation profession role",
    "manager supervisor boss": "manager supervisor boss report",
    "phone telephone tel mobile": "phone telephone number call",
    "email mail": "email mail address",
    "capital": "city",
    "author writer": "author write",
    "language": "speak",
    "category type kind class": "category type kind sort",
    "colour color": "colour color",
    "supplier vendor": "supplier vendor",
    "manufacturer maker brand": "manufacturer make",
}

_SUFFIX_RULES = [
    (r"^(\pL{3,}?)(?:ings?|ions?|ers?|ors?|ed|es|e|s)$", r"\1"),
    (r"(\pL\pL)y$", r"\1i"),
    (r"(?:(b)b|(d)d|(g)g|(l)l|(m)m|(n)n|(p)p|(r)r|(t)t)$", r"\1\2\3\4\5\6\7\8\9"),
    (r"ss$", "s"),
]


class English:
    """Stems and function words, in TensorFlow ops."""

    def __init__(self) -> None:
        self._irregular = lookup_table(list(_IRREGULAR), list(range(len(_IRREGULAR))), -1)
        self._function = lookup_table(sorted(FUNCTION_WORDS), [1] * len(FUNCTION_WORDS), 0)
        self.resources = [self._irregular, self._function]

    def is_function_word(self, words: tf.Tensor) -> tf.Tensor:
        return self._function.lookup(words) > 0

    def stem(self, words: tf.Tensor) -> tf.Tensor:
        """One form for folded words such as "writer", "writes" and "wrote"."""
        irregular = self._irregular.lookup(words)
        regular = tf.gather(strings(list(_IRREGULAR.values())), tf.maximum(irregular, 0))
        stems = tf.where(irregular >= 0, regular, words)
        for pattern, rewrite in _SUFFIX_RULES:
            stems = tf.strings.regex_replace(stems, pattern, rewrite)
        return tf.where(self.is_function_word(words), words, stems)

    def stems_of(self, texts: list[str]) -> list[list[str]]:
        words = fold(split_words(strings(texts)))
        return to_lists(words.with_values(self.stem(words.values)))

    def asked_with(self) -> dict[str, list[str]]:
        """For the stem of a word in a relation's name, other words that ask for that relation."""
        cues: dict[str, list[str]] = {}
        for stems, words in zip(self.stems_of(list(ASKED_WITH)), ASKED_WITH.values(), strict=True):
            for stem in stems:
                cues.setdefault(stem, []).extend(words.split())
        return cues
