"""Playing many rounds. docs/dev/simulator.md explains how."""
