import dataclasses

import keras_memqa as mq
from keras_memqa.models.encoders import sentence_encoder


def test_it_attends_to_the_supporting_fact_stops_and_writes_several_words(stories):
    train, test = (
        [dataclasses.replace(example, answers=(f"in the {example.answers[0]}",)) for example in split]
        for split in stories
    )
    answerer = mq.Answerer.build(mq.tasks.StoryQA.from_examples(train), "dmn")
    answerer.fit(train, restarts=2, verbose=False)
    assert answerer.evaluate(test)["accuracy"] > 0.95
    answers = answerer.predict([mq.Example(example.question, example.context) for example in test])
    found = [
        a.evidence[0].source == f"sentence {e.supporting[0]}" for e, a in zip(test, answers, strict=True)
    ]
    assert sum(found) > 0.95 * len(test)
    assert {piece.step for answer in answers for piece in answer.evidence} == {1}


def test_another_input_module_takes_the_place_of_the_gru(stories):
    spec = mq.tasks.StoryQA.from_examples(stories[1]).spec
    model = mq.models.dmn(spec, input_module=lambda story, words, units: sentence_encoder(story, words))
    kinds = [type(layer).__name__ for layer in model.layers]
    assert (kinds.count("PositionEncoding"), kinds.count("GRU")) == (1, 1)
