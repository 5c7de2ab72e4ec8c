"""The one catalogue of notices: each code's sentence.

`{name:'s}` is a possessive, `{name:quoted}` is in quotation marks, and `{count:word}` is a number
with its noun. Several values in one field are joined with "and".
"""

from .typed_sentences import TYPED

SENTENCES: dict[str, str] = {**TYPED}
