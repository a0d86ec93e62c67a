"""What `passage_reader` is compared with: full-text search, and the usual retriever-reader pipeline."""

import re
import sqlite3

READER = "deepset/roberta-base-squad2"
PARAGRAPHS_READ = 5
LONGEST_ANSWER = 30


class FullTextSearch:
    """SQLite's FTS5 with its Porter stemmer, ranked by BM25."""

    def __init__(self, paragraphs):
        self.database = sqlite3.connect(":memory:")
        self.database.execute("create virtual table paragraphs using fts5(text, tokenize=porter)")
        self.database.executemany("insert into paragraphs values (?)", zip(paragraphs))

    def best(self, question, count):
        query = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", question))
        rows = self.database.execute(
            "select text from paragraphs where paragraphs match ? order by rank limit ?", (query, count)
        )
        return [text for (text,) in rows]


class Pipeline:
    """BM25 picks five paragraphs, and RoBERTa reads each, in transformers on PyTorch."""

    def __init__(self, paragraphs):
        import transformers

        self.search = FullTextSearch(paragraphs)
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(READER)
        self.reader = transformers.AutoModelForQuestionAnswering.from_pretrained(READER, use_kernels=False)

    def ask(self, question):
        """The best span, and its margin over "no answer": the answer is null where that is negative."""
        paragraphs = self.search.best(question, PARAGRAPHS_READ)
        return max(
            (self._read(question, text) for text in paragraphs), key=lambda span: span[1], default=("", -1)
        )

    def _read(self, question, paragraph):
        import torch

        pair = self.tokenizer(
            question, paragraph, truncation="only_second", return_offsets_mapping=True, return_tensors="pt"
        )
        offsets = pair.pop("offset_mapping")[0]
        with torch.inference_mode():
            read = self.reader(**pair)
        logits = read.start_logits[0, :, None] + read.end_logits[0, None, :]
        inside = torch.tensor([sequence == 1 for sequence in pair.sequence_ids()])
        allowed = (inside[:, None] & inside[None, :]).triu().tril(LONGEST_ANSWER)
        start, end = divmod(int(logits.masked_fill(~allowed, -1e9).argmax()), len(inside))
        return paragraph[offsets[start, 0] : offsets[end, 1]], float(logits[start, end] - logits[0, 0])
