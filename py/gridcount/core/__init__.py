"""What a puzzle builds on: the contract, errors, messages, integers and the reader."""
