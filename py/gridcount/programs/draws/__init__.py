"""Recording a generator's random choices, and replaying fewer and smaller ones."""
