"""The two loops that answer a job: with processes on this machine, or with the page's workers."""
