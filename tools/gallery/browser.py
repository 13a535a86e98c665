"""What only a browser shows."""

from burncard.host.base import StorageLife
from burncard.host.inputs import Delivered, Delivery
from burncard.scenes.setup.backups import BackupDialog, KeepStorageDialog
from tests.support.page import make_a_page


def show_browser_keep_storage(driver):
    make_a_page(driver.host, StorageLife.ON_REQUEST)
    driver.open(KeepStorageDialog(driver.app))


def show_browser_backup_in_safari(driver):
    make_a_page(driver.host, StorageLife.WHILE_USED)
    driver.tap("casino")
    driver.open(BackupDialog(driver.app))


def show_browser_backup_in_a_frame(driver):
    make_a_page(driver.host, StorageLife.SESSION)
    driver.open(BackupDialog(driver.app))


def show_browser_file_ready(driver):
    driver.send(Delivered(Delivery.READY, "burncard-2026-12-25.json"))
