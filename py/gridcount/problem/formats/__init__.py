"""Problems as files: ours, and those of other judges and tools."""
