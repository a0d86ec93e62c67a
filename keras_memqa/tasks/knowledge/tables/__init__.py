"""Questions about tables, read as programs.

`inputs` links a question's words to the columns, and `mq.models.table_reader` scores each part of a program.
`decoding` takes the best program, `knowledge.programs` runs it, `checks` refuses one that leaves part of the
question out, and `responses` joins these steps. For training, `search` finds the programs that give an
example's answers, and `labels` makes targets of them.
"""
