"""Questions about a scene, each with its program.

A question is either put together from a frame (`kinds`) or one that a subject has whole (`written`). A
wording that is listed several times is drawn that much more often.
"""
