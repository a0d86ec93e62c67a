"""Asks TF Serving over REST. It needs only Python; docs/serving.md starts the server.

python examples/rest_client.py localhost:8501 plants "How tall is lavender?"
python examples/rest_client.py localhost:8501 rooms "Where is Ana?" "Ana entered the lab."
"""

import json
import sys
import urllib.parse
import urllib.request

address, model, question, *story = sys.argv[1:]
instance = {"question": question, "context": " ".join(story)} if story else {"question": question}
request = urllib.request.Request(
    f"http://{address}/v1/models/{urllib.parse.quote(model)}:predict",
    json.dumps({"instances": [instance]}).encode(),
    {"Content-Type": "application/json"},
)
with urllib.request.urlopen(request, timeout=30) as response:
    (reply,) = json.load(response)["predictions"]

print(f"{reply['answer']}  (confidence {reply['confidence']:.0%})" if reply["answer"] else "No answer.")
for text, weight in zip(reply["evidence"], reply["evidence_weight"], strict=True):
    if text:
        print(f"  {weight:4.0%}  {text}")
