"""A visitor's programs: their sources, and how each is built and run. Only a host runs anything."""
