"""A player's list through a round: writing, checking (paper only), and in."""

from dataclasses import dataclass, field

from ...base import limits
from ...base.errors import NotFoundError, NotNowError
from ...base.wording import say
from ...game.wordlist import check_words
from ...records.fields import ID, Record
from ..access import Caller, host, list_owner
from ..aftermath import reconsider
from ..list_edit import editing_list, locked
from ..operation import LIST, ROUND, operation
from ..pages import changes
from ..referee import Referee
from ..round import blocks, closing, typed, words
from ..views.lists import has_own_part, may_rule_on_paper

_MOST = {"max_length": limits.LIST_WORDS}


@dataclass(kw_only=True)
class Typing(Record):
    round: str = field(metadata={"description": "The id of the round that they were typed in."})
    phone: str = field(metadata={**ID, "description": "Tells apart the phones on one seat."})
    added: list[typed.AddedWord] = field(default_factory=list, metadata=_MOST)
    removed: list[typed.RemovedWord] = field(default_factory=list, metadata=_MOST)
    pens_down: float | None = field(
        default=None, metadata={"description": "The deadline at which this phone has stopped."}
    )
    hand_in: bool = False


@dataclass(frozen=True)
class Received:
    revision: int  # from which the game's view has these changes


@dataclass(kw_only=True)
class Amendment(Record):
    text: str = field(metadata={"max_length": 500})
    struck: bool | None = field(default=None, metadata={"description": "Null leaves it as it is."})


@dataclass(kw_only=True)
class BlockRuling(Record):
    count: bool
    word: str | None = field(
        default=None,
        metadata={**ID, "description": "One of the block's. Null for an earlier round's words."},
    )


@dataclass(kw_only=True)
class Completion(Record):
    complete: bool
    missing: str = field(
        default="", metadata={"max_length": 5000, "description": "Words to add to the list first."}
    )


@dataclass(kw_only=True)
class LateRuling(Record):
    words: dict[str, list[str]] = field(metadata={"description": "Their ids, by seat."})
    count: bool


@operation(list_owner, f"POST {LIST}/typing")
def send_typing(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str, sent: Typing
) -> Received:
    """Add and remove single words. None is refused for being late: it is kept, and held."""
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        play, one = edit.play, edit.list
        if sent.round != play.record.id:
            cause = say("There is no such round any more.")
            raise NotFoundError(cause, say("The host has taken it back."))
        for added in sent.added:
            typed.add_word(play, one, added, caller.role, caller.holder)
        for removed in sent.removed:
            typed.remove_word(play, one, removed, edit.seen.word)
        if not play.record.closed:
            typed.hear_from(play, one, sent.phone, caller.holder, sent.pens_down)
            if sent.hand_in:
                if not has_own_part(one.summary, caller):
                    edit.check_all_is_visible()
                one.phones[sent.phone] = "done"
                typed.hand_in(play, one)
    with referee.store.reading() as stored:
        return Received(stored.revision(game_id))


@operation(list_owner, f"PUT {LIST}/words/{{word_id}}")
def amend_word(
    referee: Referee,
    caller: Caller,
    game_id: str,
    number: int,
    seat_id: str,
    word_id: str,
    change: Amendment,
) -> None:
    """Change a word of a handed-in list, or with a new id add one."""
    text = words.one_word(change.text)
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        word = edit.list.word(word_id)
        if not (word and edit.seen.word(word)):
            edit.check_all_is_visible()
        if word and words.is_amended_to(word, text, change.struck):
            return
        needs_host = edit.play.record.closed or (word and word.late)
        if not (caller.is_host if needs_host else edit.list.state == "checking"):
            raise locked()
        words.amend_word(
            edit.play, edit.seat, word_id, text, change.struck, caller.role, caller.holder
        )
    if word and word.page and not edit.play.record.closed:
        reconsider(referee, game_id, number, [word.page])


@operation(list_owner, f"PUT {LIST}/earlier")
def rule_on_block(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str, ruling: BlockRuling
) -> None:
    """Count the words under one heading, or an earlier round's, or leave them out."""
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        if any(word.block and not edit.seen.word(word) for word in edit.list.words):
            edit.check_all_is_visible()
        named = [word for word in edit.list.words if word.id == ruling.word and word.block]
        if ruling.word and not named:
            cause = say("There is no such block on this list.")
            raise NotFoundError(cause, say("Reload the page."))
        block = named or blocks.earlier_words(edit.list.words)
        if all(word.block and word.block.told == ruling.count for word in block):
            return
        if not may_rule_on_paper(edit.play.record, edit.list.state, caller):
            raise locked()
        blocks.rule_on_block(edit.play, edit.seat, block, ruling.count)


@operation(list_owner, f"PUT {LIST}/complete")
def call_complete(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str, said: Completion
) -> None:
    """Say that no word is missing from a list that the photos do not show whole, or undo that."""
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        played = edit.play.record
        edit.check_all_is_visible()
        if not may_rule_on_paper(played, edit.list.state, caller):
            raise locked()
        if said.missing and not played.hiding_from(seat_id):
            cause = say("The photos now show all of this list.")
            remedy = say("Check its words, and add any one by one.")
            raise NotNowError("list-complete", cause, remedy)
        words.add_missing(edit.play, edit.seat, said.missing, caller.role, caller.holder)
        changes.call_complete(played, edit.seat, said.complete)


@operation(list_owner, f"PUT {LIST}/checked")
def finish_checking(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str
) -> None:
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        if caller.is_host and "host" not in edit.list.summary.roles:
            edit.check_all_is_visible()
        if edit.list.state == "writing":
            cause = say("This list is not handed in.")
            raise NotNowError("not-handed-in", cause, say("Hand it in first."))
        edit.list.state = "in"


@operation(host, f"PUT {LIST}/given-back")
def give_back(referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str) -> None:
    """Undo handing in. It gives no more time to type."""
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        if edit.play.record.closed:
            raise NotNowError("round-closed", say("This round is closed."), say("Reopen it first."))
        edit.list.state, edit.list.in_after_time = "writing", False


@operation(host, f"PUT {ROUND}/late")
def rule_on_late_words(
    referee: Referee, caller: Caller, game_id: str, number: int, ruling: LateRuling
) -> None:
    """Answer the question about words that came late, or from a phone that was let go."""
    with referee.editing_round(game_id, number) as edit:
        played = edit.play.record
        for seat_id, word_ids in ruling.words.items():
            if one := played.lists.get(seat_id):
                if ruling.count and played.closed and seat_id not in played.points:
                    closing.check_has_board(played)
                typed.rule_on_late(one, word_ids, ruling.count)
                check_words([word.text for word in one.words])
