"""A run of the taught code as steps, made lazily."""
