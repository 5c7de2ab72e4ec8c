"""The sentences about typed lists."""

TYPED: dict[str, str] = {}
