"""`python -m burncard` is the burncard command."""

import sys

from burncard.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
