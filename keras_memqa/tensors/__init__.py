"""Types and segment ops that the tasks and the stores share."""
