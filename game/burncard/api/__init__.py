"""What `import burncard` gives. `burncard.__all__` is the one list of the names that are public."""

# ruff: noqa: F403
from burncard.api.common import Answer as Answer
from burncard.api.common import shorthand as shorthand
from burncard.engine.errors import BadInputError as BadInputError

from .advice import *
from .betting import *
from .games import *
from .real_play import *
from .table import *
