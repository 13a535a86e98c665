"""Card counting: the systems, their indices and the bet plan."""
