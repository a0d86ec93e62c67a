"""The server behind `keras-memqa serve`. Nothing else imports it, so no other command loads Starlette.

A request passes `access`, and `app` routes it: through `rest` for TF Serving's API, or through `form` for the
page. It is answered by the `Version` that `watcher` holds at that moment, in `batches` with others.
`overview` is what the page lists of a table, and `memory` frees the models that updates have replaced.
"""
