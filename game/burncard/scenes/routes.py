"""The table of routes: every screen that is reached from another part of the game.

A route's module is imported only when the route is first used, so the first frame waits for none of them and
screens can lead to each other without importing each other.
"""

from enum import Enum, unique
from pkgutil import resolve_name
from typing import Any


@unique
class Route(Enum):
    """Where to find a scene's class in `burncard.scenes`, or a function that opens the right scenes itself."""

    MENU = "menu.main:MenuScene"
    LINK = "menu.linked:follow_link"
    PRACTICE = "menu.training:PracticeScene"
    COUNTING = "menu.training:CountingScene"

    CASINO = "casino:CasinoScene"
    SOLITAIRE = "solitaire.scene:SolitaireScene"

    TODAY = "today:TodayScene"
    CARD_BACKS = "today:BacksScene"
    EUROPEAN_PLAYS = "solitaire.european:EuropeanPlays"
    DEALS = "solitaire.deals:DealsScene"
    PILE = "solitaire.dialogs:PileDialog"
    RESULT = "solitaire.dialogs:ResultDialog"
    NEW_DEAL = "solitaire.deals:start_random"
    START_DEAL = "solitaire.deals:offer_deal"
    SHARED_DEAL = "solitaire.dialogs:open_link"

    PUZZLES = "puzzles.ladder:open_puzzles"
    LADDER = "puzzles.ladder:LadderScene"
    CHAPTER = "puzzles.ladder:ChapterScene"
    LADDER_PUZZLE = "puzzles.ladder:open_numbered"
    DAILY_PUZZLE = "puzzles.ladder:open_daily"
    FRIENDS_PUZZLE = "puzzles.ladder:open_friends"
    PUZZLE_LEFT_OPEN = "puzzles.ladder:reopen"
    FACE_UP = "puzzles.ladder:open_face_up"

    FRIENDS = "friends.matches:FriendsScene"
    CHALLENGE = "friends.matches:open_challenge"
    MATCH = "friends.matches:open_match"

    TOUR = "tour.map:open_tour"
    TOUR_MAP = "tour.map:MapScene"
    TOUR_STOP = "tour.stops:stop_scene"
    TOUR_LESSON = "tour.stops:LessonScene"
    TOUR_TEST = "tour.stops:exam_scene"
    REHEARSAL = "tour.rehearsal:BriefingScene"
    REHEARSAL_REPORT = "tour.results:ReportScene"
    COUNT_QUIZ = "train.running_count:CountQuiz"

    COUNTING_OPTIONS = "counting.method:CountingOptionsScene"
    METHOD = "counting.method:MethodScene"
    JOURNAL = "journal:JournalScene"
    COUNT_PANEL = "counting.panel:CountPanel"

    CHART = "chart:ChartScene"
    REVIEW = "review:ReviewScene"
    LAB_HAND = "lab.hand:HandScene"

    STATISTICS = "statistics:StatisticsScene"
    HISTORY = "history:HistoryScene"
    IMPORT = "setup.backups:offer_import"

    RULES = "setup.rules:RulesScene"

    LANGUAGE = "setup.options:LanguageScene"
    OPTIONS = "setup.options:OptionsScene"
    HELP = "help:HelpScene"
    PUZZLE_HELP = "help:PuzzleHelpScene"
    KEYS = "help:KeysScene"

    def load(self) -> Any:
        return resolve_name(f"burncard.scenes.{self.value}")

    def __call__(self, *details: object, **named: object) -> Any:
        """Call the class or function, so that a route can stand wherever a scene's class can."""
        return self.load()(*details, **named)
