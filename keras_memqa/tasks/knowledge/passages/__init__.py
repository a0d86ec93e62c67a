"""Questions about documents, answered by `passage_reader`.

`responses.respond` is a question's whole way. `addressing` scores every sentence by its words and its vector,
and reranks the best; `reading` finds spans in the windows of a few; `features` describes each span by all
those scores; and the model weighs the spans against one another, and against there being no answer.
"""
