"""What a key means on any keyboard layout. web/page/keys.js does the same for the browser.

Text input is off, or an input method would swallow the letters, so all there is to go by is a key's unshifted symbol
and its place on the keyboard.
"""

import string

import pygame

ARROWS = {pygame.K_LEFT: "left", pygame.K_RIGHT: "right", pygame.K_UP: "up", pygame.K_DOWN: "down"}
_NAMED = ARROWS | {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    **{getattr(pygame, f"K_KP{digit}"): digit for digit in string.digits},
}
_DIGIT_ROW = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in string.digits}
_LETTER_PLACES = {getattr(pygame, f"KSCAN_{letter}"): letter.lower() for letter in string.ascii_uppercase}
_UNDER_QUESTION_MARK = "/ß,'+*"  # in English, German, French, Spanish, Swedish and Turkish


def key_name(key: int, place: int, shifted: bool) -> str:
    """As inputs.Key names it, or empty. `key` is SDL's key code and `place` its scan code."""
    if key in _NAMED:
        return "shift+tab" if key == pygame.K_TAB and shifted else _NAMED[key]
    if place in _DIGIT_ROW:  # French keyboards have other signs there
        return _DIGIT_ROW[place]
    symbol = chr(key) if key <= 0xFFFF and chr(key).isprintable() else ""
    if symbol.isascii() and symbol.isalnum():
        return symbol
    if place in _LETTER_PLACES and not (symbol and symbol.isascii()):
        return _LETTER_PLACES[place]
    if shifted and symbol == "=":
        return "+"
    if shifted and (place == pygame.KSCAN_SLASH or (symbol and symbol in _UNDER_QUESTION_MARK)):
        return "?"
    return "-" if place == pygame.KSCAN_MINUS and symbol != "+" else symbol
