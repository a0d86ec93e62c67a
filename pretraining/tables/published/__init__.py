"""The tables and questions of WikiSQL, Spider, SQUALL and WikiTableQuestions, with programs."""

from pretraining.tables.published.files import grouped, plain_table, records
from pretraining.tables.published.spider import spider_examples, spider_questions, spider_tables
from pretraining.tables.published.wikisql import wikisql_examples, wikisql_tables
from pretraining.tables.published.wikitablequestions import wtq_examples, wtq_questions, wtq_table

__all__ = [
    "grouped",
    "plain_table",
    "records",
    "spider_examples",
    "spider_questions",
    "spider_tables",
    "wikisql_examples",
    "wikisql_tables",
    "wtq_examples",
    "wtq_questions",
    "wtq_table",
]
