"""Which words a board holds by side steps. With no paths to give, there are short cuts."""
