"""Decide what each word says: by the prior, by its writer's hand, and how surely."""
