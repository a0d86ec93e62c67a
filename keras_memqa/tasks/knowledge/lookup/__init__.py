"""Knowledge as the key-value memory network reads it.

A question's way, which `task.KnowledgeQA.respond` takes:

1. `inputs` finds its mentions (`knowledge.graph.mentions`) and their keys (`knowledge.graph.retrieval`).
2. `models.kv_memnn_lookup` chooses a mention, and a key at each hop.
3. `chain_answers` for facts, or `window_answers` for documents, follows those (`knowledge.graph.links`).
4. `knowledge.graph.check` lets the answer stand, or gives the reason why not.
"""
