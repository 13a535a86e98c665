"""The count at the tables: its panel, its quiz and its options."""
