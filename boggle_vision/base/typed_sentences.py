"""The sentences about typed lists."""

TYPED: dict[str, str] = {
    "list-repeats": (
        "It was read as one list, but {count:word} are repeated. "
        "If it is several, head each as 'Sam:'."
    ),
}
