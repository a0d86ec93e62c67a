"""`keras-memqa serve` under load, with an update in the middle; and its memory over many more updates.

    python benchmarks/serve.py [--model table_reader|kv_memnn] [--clients 20] [--seconds 60] [--updates 10]

Each client sends one question at a time about examples/plants.csv, on a kept connection. The update changes a
price. It exits with 1 if a request fails or is answered wrongly. It reads /proc, so it needs Linux.
"""

import argparse
import http.client
import itertools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from keras_memqa import storage, zoo

TABLE = Path(__file__).parent.parent / "examples" / "plants.csv"
COMMAND = [sys.executable, "-m", "keras_memqa"]
OLD_PRICE = "$6.50"
NEW_PRICE = "$7.25"
RIGHT = {
    "What is the price of lavender?": {OLD_PRICE, NEW_PRICE},
    "How tall is rosemary?": {"120 cm"},
    "What is the supplier of sage?": {"Hilltop Nursery"},
    "What is the native region of foxglove?": {"Europe"},
}
ALONE_SECONDS = 5


class Call(NamedTuple):
    start: float
    seconds: float
    answer: str | None
    is_right: bool


def command(*words):
    subprocess.run([*COMMAND, *map(str, words)], check=True, capture_output=True)


def client(port, seconds):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    end = time.perf_counter() + seconds
    calls = []
    for question in itertools.cycle(RIGHT):
        start = time.perf_counter()
        if start > end:
            return calls
        try:
            connection.request("POST", "/v1/models/model:predict", json.dumps({"instances": [question]}))
            answer = json.load(connection.getresponse())["predictions"][0]["answer"]
        except (OSError, http.client.HTTPException, KeyError, ValueError):
            answer = None
            connection.close()
        calls.append(Call(start, time.perf_counter() - start, answer, answer in RIGHT[question]))


def megabytes(server):
    pages = int(Path(f"/proc/{server.pid}/statm").read_text().split()[1])
    return round(pages * os.sysconf("SC_PAGE_SIZE") / 1e6)


def cpu_seconds(server):
    user, system = Path(f"/proc/{server.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def report(title, calls, seconds, cpu):
    taken = [1000 * call.seconds for call in calls]
    percentiles = statistics.quantiles(taken, n=100, method="inclusive")
    print(
        f"{title}: {len(calls):,} requests, {sum(not call.is_right for call in calls)} failed or wrong; "
        f"{len(calls) / seconds:.0f} a second, {1000 * cpu / len(calls):.1f} ms of CPU each; "
        f"median {percentiles[49]:.0f} ms, 99% within {percentiles[98]:.0f} ms, most {max(taken):.0f} ms",
        flush=True,
    )


def alone(server, port):
    cpu = cpu_seconds(server)
    calls = client(port, ALONE_SECONDS)
    report("1 client", calls, ALONE_SECONDS, cpu_seconds(server) - cpu)
    return calls


def under_load(server, port, folder, options):
    changed = folder.with_name(TABLE.name)
    changed.write_text(TABLE.read_text("utf-8").replace(OLD_PRICE, NEW_PRICE), "utf-8")

    def update():
        time.sleep(options.seconds / 4)  # the command takes a while to start
        command("update", folder, "--table", changed)

    cpu = cpu_seconds(server)
    memory = []
    with ThreadPoolExecutor(options.clients + 1) as threads:
        updating = threads.submit(update)
        clients = [threads.submit(client, port, options.seconds) for _ in range(options.clients)]
        for _ in range(12):
            time.sleep(options.seconds / 12)
            memory.append(megabytes(server))
    updating.result()
    calls = [call for finished in clients for call in finished.result()]
    report(f"{options.clients} clients", calls, options.seconds, cpu_seconds(server) - cpu)
    print("  MB, at even steps:", *memory)

    new = [call.start + call.seconds for call in calls if call.answer == NEW_PRICE]
    if not new:
        sys.exit("No request got the new price.")
    saved_ago = time.time() - (folder / storage.MANIFEST).stat().st_mtime
    stale = sum(call.answer == OLD_PRICE and call.start > min(new) for call in calls)
    delay = min(new) - (time.perf_counter() - saved_ago)
    print(f"  The new price came {delay:.1f} s after the save; {stale} later requests got the old one.")
    return calls


def repeated_updates(server, port, folder, count):
    """Each is a new snapshot of the same files, which the server cannot tell from a change."""
    memory = []
    for version in range(3, 3 + count):
        with storage.reading(folder) as stored:
            earlier = stored.snapshot
        with storage.writing(folder, stored.task) as snapshot:
            shutil.copytree(earlier, snapshot, dirs_exist_ok=True)
        news = next(line for line in server.stderr if f"version {version}." in line or "failed" in line)
        if "failed" in news:
            sys.exit(news)
        client(port, 1.5)
        memory.append(megabytes(server))
    print(f"MB after each of {count} more updates:", *memory)


def main(folder, options):
    if options.model == "kv_memnn":
        shutil.copytree(zoo.folder_of("plants"), folder)
    else:
        command("train", "knowledge", "--table", TABLE, "--out", folder)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "serve", folder, "--port", "0"], text=True, **pipes) as server:
        try:
            port = urlsplit(server.stdout.readline()).port or sys.exit(server.stderr.read())
            calls = alone(server, port) + under_load(server, port, folder, options)
            repeated_updates(server, port, folder, options.updates)
        finally:
            server.terminate()
    return all(call.is_right for call in calls)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--model", choices=["table_reader", "kv_memnn"], default="table_reader")
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--updates", type=int, default=10)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch, "model"), parser.parse_args()) else 1)
