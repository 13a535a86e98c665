"""Challenges between friends. Nicknames here have no letters, since those would pass for unmarked text."""

from burncard.notation.challenges import LONGEST_NICKNAME
from burncard.profile.friends import Match
from burncard.scenes.friends.sending import challenge_control
from burncard.scenes.routes import Route
from tests.support.friends import challenge, played

FRIEND = "007"


def _open(driver, route, *details):
    driver.app.open(route, *details)
    driver.settle()


def show_friends_sending(driver):
    challenge_control(driver.app, played()).press()
    driver.type(FRIEND)


def show_friends_invitation(driver):
    _open(driver, Route.CHALLENGE, challenge("8" * LONGEST_NICKNAME))


def show_friends_whose_answer(driver):
    _open(driver, Route.CHALLENGE, challenge(FRIEND, answered_by="99"))


def show_friends_comparison(driver):
    match = Match(challenge(FRIEND, deal=5, answered_by="99"))
    driver.player.friends.update(lambda old: old.with_match(match))
    _open(driver, Route.MATCH, match)


def show_friends_none(driver):
    _open(driver, Route.FRIENDS)


def show_friends_link(driver):
    show_friends_none(driver)
    driver.tap("paste")


def show_friends_tallies(driver):
    matches = [Match(challenge(FRIEND, deal, answered_by="99")) for deal in range(3, 8)]
    for match in (*matches, Match(challenge("8" * LONGEST_NICKNAME))):
        driver.player.friends.update(lambda old, match=match: old.with_match(match))
    show_friends_none(driver)


def show_friends_one(driver):
    show_friends_tallies(driver)
    driver.tap("friend-1")
