import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
# Two workers share two cores, and tracing makes so many objects that collecting them often takes long.
os.environ.setdefault("TF_NUM_INTRAOP_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")
gc.set_threshold(100_000)
settings.register_profile("quick", max_examples=40, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")

# Each takes long, and quicker tests cover most of its ground. `make test-all` runs them too.
SLOW = {
    "test_example[from_baseline_to_memory.py]",
    "test_example[table_to_export.py]",
    "test_example[ask_a_spreadsheet.py]",
    "test_example[facts_as_embeddings.py]",
    "test_example[tune_with_keras_tuner.py]",
    "test_page[knowledge.md]",
    "test_page[table_reader.md]",
    "test_babi_rnn_reads_the_published_files_and_learns",
    "test_keras_tuner_s_guide_works_as_written",
    "test_the_stock_tuners_give_back_the_best_model[BayesianOptimization-options1]",
    "test_it_attends_to_the_supporting_fact_stops_and_writes_several_words",
    "test_subgraph_embedding_follows_two_hops_takes_new_entities_and_exports",
    "test_vectors_teach_a_wording_that_no_template_has",
    "test_the_demo",
    "test_page[tuning.md]",
    "test_two_devices_train_like_one_however_the_strategy_is_given",
    "test_a_fine_tuned_classifier_loads_and_exports_with_the_same_answers",
    "test_it_learns_a_wording_from_answers_alone_and_is_never_left_worse",
    "test_it_learns_where_people_are[dmn_plus-options2-20-0.95]",
    "test_old_weights_are_held_then_slowed_and_a_stopped_run_goes_on_to_the_same_weights",
    "test_forty_thousand_answers_train_and_none_is_cut",
    "test_documents_are_answered_with_example_questions_and_refused_without",
    "test_from_a_table_to_an_answer_and_a_changed_fact",
    "test_from_a_table_of_labels_to_a_page",
    "test_hops_are_learned_from_answers_alone[memn2n]",
    "test_the_stock_tuners_give_back_the_best_model[Hyperband-options2]",
    "test_it_learns_where_people_are[attentive_reader-options3-25-0.7]",
    "test_two_workers_train_like_one_and_only_the_chief_writes",
    "test_a_killed_search_goes_on_and_its_command_trains_the_best_model_again",
}


def pytest_itemcollected(item):
    if item.name in SLOW:
        item.add_marker("slow")


@pytest.fixture(scope="session")
def stories():
    """Training and test examples that ask where someone is."""
    from keras_memqa.data import generate_stories

    return generate_stories("location", sizes=(800, 100), sentences=(2, 7))


@pytest.fixture(scope="session")
def rooms(stories):
    """A trained memory network. Tests must not change it."""
    import keras_memqa as mq

    answerer = mq.Answerer.build(mq.tasks.StoryQA.from_examples(stories[0]), "memn2n")
    answerer.fit(stories[0], verbose=False)
    return answerer


@pytest.fixture(scope="session")
def rooms_folder(rooms, tmp_path_factory):
    folder = tmp_path_factory.mktemp("models") / "rooms"
    rooms.save(folder)
    return folder


@pytest.fixture
def write(tmp_path):
    def write(name, content, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


@pytest.fixture
def babi_folder():
    folder = Path(os.environ.get("KERAS_MEMQA_DATA", "")) / "babi" / "en"
    if not folder.is_dir():
        pytest.skip("the real bAbI set is absent: set KERAS_MEMQA_DATA to a folder with babi/en")
    return folder


@pytest.fixture
def _spacy():
    pytest.importorskip("en_core_web_sm", reason="spaCy's English pipeline is not installed")
