"""The rules: a contract, a catalogue, and a folder for each game. Nothing here reads a clock or does I/O."""
