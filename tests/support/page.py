"""Turns the pretend host into a pretend web page."""

from burncard.host.base import StorageLife


def make_a_page(host, storage_life=StorageLife.LASTING):
    """Afterwards `depths` and `requests` list what the game has asked of the page."""
    host.in_browser, host.storage_life, host.depths, host.requests = True, storage_life, [], []
    host.set_depth = host.depths.append
    host.request_lasting_storage = lambda: host.requests.append("lasting storage")
    return host
