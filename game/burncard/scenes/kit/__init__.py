"""What screens are made of: scenes, pages, dialogs, a keypad and small pictures."""
