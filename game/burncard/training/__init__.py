"""Practice and its marking, without a screen: drills, the tour and the rehearsal."""
