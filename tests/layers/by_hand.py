"""The docstrings' equations in NumPy, for one query and the slots that it may read."""

import numpy as np


def softmax(x):
    return np.exp(x) / np.exp(x).sum()


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def dense(layer, x):
    return x if layer is None else x @ layer.kernel.numpy() + layer.bias.numpy()


def gru(cell, x, h):
    input_bias, recurrent_bias = cell.bias.numpy()
    xz, xr, xc = np.split(x @ cell.kernel.numpy() + input_bias, 3)
    hz, hr, hc = np.split(h @ cell.recurrent_kernel.numpy() + recurrent_bias, 3)
    z = sigmoid(xz + hz)
    return z * h + (1 - z) * np.tanh(xc + sigmoid(xr + hr) * hc)


def key_value_memory(layer, q, keys, values):
    kernels = [kernel.numpy() for kernel in layer.hop_kernels]
    if layer.to_key is not None:
        keys = keys @ layer.to_key.numpy().T
    if layer.from_value is not None:
        values = values @ layer.from_value.numpy()
    scores = []
    for hop in range(layer.hops):
        empty_slots = np.zeros(max(layer.capacity - len(keys), 0))
        p = softmax(np.concatenate([keys @ q, empty_slots]))[: len(keys)]
        o = p @ values
        if layer.update == "dense":
            q = (q + o) @ kernels[hop]
        elif layer.update == "shared":
            q = q @ kernels[0] + o
        else:
            q = q + o
        scores.append(p)
    return q, scores


def episodic_memory(layer, q, facts):
    q = m = dense(layer.project_query, q)
    facts = dense(layer.project_facts, facts)
    running = True
    scores = []
    gates = np.zeros(len(facts))
    for index in range(layer.passes):
        if layer.gate == "ordered":
            gates = ordered_gates(layer, q, m, facts, gates)
        else:
            gates = episode_gates(layer, q, m, facts)
        if layer.end_of_passes and gates.sum() <= 0.5:
            running = False
        scores.append(gates if running else np.zeros_like(gates))
        if not running:
            continue
        e = episode(layer, facts, gates)
        if layer.update == "gru":
            m = gru(layer.memory_gru, e, m)
        else:
            m = np.maximum(dense(layer.memory_updates[index], np.concatenate([m, e, q])), 0)
    return m, scores


def episode_gates(layer, q, m, facts):
    if layer.end_of_passes:
        facts = np.concatenate([layer.end_fact.numpy(), facts])
    z = np.concatenate([facts * q, facts * m, abs(facts - q), abs(facts - m)], axis=1)
    logits = dense(layer.gate_logit, np.tanh(dense(layer.gate_hidden, z)))[:, 0]
    gates = softmax(logits) if layer.gate == "softmax" else sigmoid(logits)
    return gates[1:] if layer.end_of_passes else gates


def ordered_gates(layer, q, m, facts, last):
    s = np.zeros(len(facts))
    for i, f in enumerate(facts):
        z = np.concatenate([f * q, f * m, abs(f - q), abs(f - m)])
        p = np.array([last[:i].sum(), last[i], last[i + 1 :].sum()])
        hidden = dense(layer.gate_hidden, z) + dense(layer.gate_memory, m) + p @ layer.place_kernel.numpy()
        s[i] = sigmoid(dense(layer.gate_logit, np.tanh(hidden))[0] - 3)
    d = sigmoid(dense(layer.direction, m)[0])
    return s * [d * np.prod(1 - s[i + 1 :]) + (1 - d) * np.prod(1 - s[:i]) for i in range(len(s))]


def episode(layer, facts, gates):
    if layer.episode == "sum":
        return gates @ facts
    h = np.zeros(layer.units)
    for f, g in zip(facts, gates, strict=True):
        x = dense(layer.episode_input, f).reshape(-1, layer.units)
        u = (h @ layer.episode_rnn.cell.recurrent_kernel.numpy()).reshape(-1, layer.units)
        c = np.tanh(x[1] + sigmoid(x[0] + u[0]) * u[1])
        if layer.episode == "gated_gru":
            z = sigmoid(x[2] + u[2])
            c = z * h + (1 - z) * c
        h = g * c + (1 - g) * h
    return h


def attentive_reader(layer, u, document):
    a, b, w, c, d = layer.get_weights()
    s = softmax(np.tanh(document @ a + u @ b) @ w[:, 0])
    return np.tanh(s @ document @ c + u @ d), [s]
