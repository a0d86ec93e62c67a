"""Going on from a trained model.

`plan` says how its layers change for a grown task, `widening` makes that copy, and `stages` trains it gently.
"""
