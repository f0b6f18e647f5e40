"""Rules in a person's words. Each pairs constraints with a checker that is written apart from them."""
