"""Run with `python dev.py ladder`."""

from tools.ladder.picking import main

main()
