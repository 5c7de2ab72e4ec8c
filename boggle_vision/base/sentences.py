"""The one catalogue of notices: each code's sentence, in the forms that `wording` fills in.

A pair is the singular and the plural, chosen by `count`.
"""

from typing import TypeAlias

Sentences: TypeAlias = dict[str, str | tuple[str, str]]

_DICE: Sentences = {
    "die-glare": "Glare covers part of row {row}, column {column}: tilt the phone.",
    "dice-glare": "Glare covers part of {count} dice: tilt the phone.",
    "die-covered": "Something covers part of row {row}, column {column}: move it away.",
    "dice-covered": "Something covers part of {count} dice: move it away.",
    "die-blur": "Blur may have changed row {row}, column {column}: hold still, and tap to focus.",
    "dice-blur": "Blur may have changed {count} dice: hold still, and tap to focus.",
    "die-empty": "The well at row {row}, column {column} is empty: its die is missing.",
    "dice-empty": "{count} wells are empty.",
    "die-missing": "The die at row {row}, column {column} is missing or covered.",
    "dice-missing": "{count} dice are missing or covered.",
    "die-cut": "The frame cuts the die at row {row}, column {column}.",
    "dice-cut": "The frame cuts {count} dice: step back.",
    "die-accent": "The die at row {row}, column {column} seems to have an accented letter.",
    "dice-accent": "{count} dice seem to have accented letters.",
    "die-photos-differ": "Two photos read the die at row {row}, column {column} differently.",
    "dice-photos-differ": "Two photos read {count} dice differently.",
    "die-hint": "{words} would fit if the {read} at row {row}, column {column} were {face}.",
}
_TRAY: Sentences = {
    "mirrored": "The photo is mirrored, as a front camera saves it. The board has the same words.",
    "rim-hidden": (
        "The frame hides the tray's rim: check that the tray is {size}×{size}, not larger."
    ),
    "dice-beside": "More dice lie beside the grid: check that it is {size}×{size}.",
    "loose-dice": "The dice do not seem to sit in a tray: check that these rows are the board.",
    "two-trays": "The picture shows two trays: check that this is the right one.",
    "tray-replaced": "A later photo shows another tray, which has replaced {board}.",
    "tray-differs": (
        "A later photo of the tray reads differently in {count} place. The earlier board stands.",
        "A later photo of the tray reads differently in {count} places. The earlier board stands.",
    ),
    "other-tray": "The tray in {file} is not the one that is scored.",
    "wrong-board": "Hardly any of the words are on this board. Check that it is this round's tray.",
    "board-again": "This is round {number}'s board.",
}
_TRAY_REFUSED: Sentences = {
    "no-tray": "No Boggle tray was found in this picture.",
    "not-at-corners": "No grid of 4×4 to 6×6 letters lies between those corners.",
    "list-as-board": "This looks like a page of writing, not a tray of dice.",
    "unreadable": "The tray is there, but most of its dice cannot be made out.",
    "cut-off": "The frame cuts off part of the tray.",
    "missing-dice": "{count} dice of this {size}×{size} tray are missing or covered.",
    "empty-wells": "{count} wells of this {size}×{size} tray are empty: their dice are missing.",
    "another-game": (
        "This grid seems to be another game's: no Boggle dice show so few different letters."
    ),
    "wrong-size": "The grid in this picture is larger than {size}×{size}.",
    "too-dark": "The picture is too dark to read.",
    "too-blurred": "The picture is too blurred to read.",
}
_PHOTOS: Sentences = {
    "photo-again": "That photo is already in.",
    "lists-unread": "The tray was read, but no list was.",
    "send-again": "Take the photo again.",
    "no-paper": "Paper can't be read yet.",
    "get-models": "It needs a download: tap Get handwriting, under Family.",
    "kept-in-vain": "A photo that was kept from round {number} could not be used.",
    "no-pages": "No page with writing was found in {file}.",
    "blank-pictures": "No writing was found on page {numbers} of {file}.",
    "skipped": "Skipped, as neither a picture nor a player's list: {files}.",
    "same-file": "The same file is given for {names}: {file}.",
}
_PAGES: Sentences = {
    "too-small": "The writing on {page} is too small to read.",
    "no-words": "No words were found on {page}.",
    "runs-off": "The writing on {page} runs off the photo, so words may be missing.",
    "covered": "Something covers {page}, so words may be missing.",
    "blurred": "The photo of {page} is blurred, so words may be missing.",
    "printed": "The text on {page} is printed, and was not taken for a list.",
    "several-names": "The pages bear different names: {names}.",
    "no-name": "No name was found on {page}.",
    "unclear-name": "The name on {page} is unclear, and may say {name:quoted}.",
    "strangers-name": "The name on {page} is {name:quoted}, and no player is called that.",
    "two-names": "The names {names:quoted} are on {page}.",
    "first-words": "Its list starts {words}.",
    "like-another": "It is much like {name:inner 's} page. Given to {name}, the two count as one.",
    "has-list": "There is a list for {name} already. This page would be added to it.",
    "joins-list": "{name:'s} list was given, and also takes in {pages}.",
    "repeats-list": "{name:'s} list has the words of {page} already, so they count once.",
    "same-sheet": "One sheet shows on {pages}, and counts once.",
    "replaced": "Another photo is used in place of {page}.",
    "pages-joined": "Pages {numbers} make one list, under the name {name}.",
    "without-page": "No page or list was found for {names}.",
    "pages-waiting": (
        "The scores leave out {count} page with no owner.",
        "The scores leave out {count} pages with no owner.",
    ),
}
_LISTS: Sentences = {
    "list-repeats": (
        "It was read as one list, but {count} word is repeated.",
        "It was read as one list, but {count} words are repeated.",
    ),
    "same-photo": "The same photo is on the lists of {names}.",
    "others-name": "A page on {name:inner 's} list is headed {other:quoted}.",
    "mixed-list": "{name:'s} list: The pages bear different names: {names}.",
    "page-added": "A page was added by {who}.",
    "page-retaken": "A page was retaken by {who}.",
    "page-removed": "A page was removed by {who}.",
    "earlier-restored": "Words that the sheet sets apart from this round's list were restored.",
    "called-complete": "Taken as complete, though the photos may not show all of it.",
    "provisional": "The totals are provisional: words may be missing from {names:inner 's} paper.",
    "no-winner-yet": "There is no winner yet: words may be missing from round {number}.",
    "two-holders": "The words on this list came from more than one phone.",
    "copied": "Typed in from paper, after pens down.",
    "lesson-replaced": "This replaces what the same photo taught of {names:inner 's} handwriting.",
}
_DICTIONARY: Sentences = {
    "accents": (
        "Many of the dictionary's words have accents, and need accented dice "
        "until its language is given."
    ),
    "wrong-dictionary": "Many of these words are not in the dictionary.",
    "read-as-phrases": "Lines such as {line:quoted} were read as phrases, and left out.",
    "read-as-words": "Lines such as {line:quoted} were read as several words.",
    "read-as-definition": "Lines such as {line:quoted} were read as a word and its definition.",
}
_BACKUPS: Sentences = {
    "part-damaged": "{part} is damaged, and is left out.",
    "part-too-large": "{part} is too large, and is left out.",
    "photos-lost": (
        "Game {game} is saved without {count} lost or damaged photo.",
        "Game {game} is saved without {count} lost or damaged photos.",
    ),
    "restored": (
        "Restored {count} game; {here} already here.",
        "Restored {count} games; {here} already here.",
    ),
    "dictionary-restored": (
        "Its dictionary of {count} word is now in use.",
        "Its dictionary of {count} words is now in use.",
    ),
    "dictionary-kept": (
        "Its dictionary of {count} word is kept, and can be chosen for a new game.",
        "Its dictionary of {count} words is kept, and can be chosen for a new game.",
    ),
    "games-replaced": (
        "{count} game is now as the backup has it.",
        "{count} games are now as the backup has them.",
    ),
    "games-differ": (
        "{count} game differs from its copy in the backup, and stays as it is here.",
        "{count} games differ from their copies in the backup, and stay as they are here.",
    ),
}
SENTENCES = _DICE | _TRAY | _TRAY_REFUSED | _PHOTOS | _PAGES | _LISTS | _DICTIONARY | _BACKUPS

_SETTLE_THE_DICE = "Settle every die in its place, and take it again."
_MARK_IT = "mark its corners"
_ONE_A_LINE = "If that is wrong, give one word a line, with a colon before any definition."
REMEDIES = {
    "no-tray": f"Photograph the whole tray from above, {_MARK_IT}, or type its letters.",
    "not-at-corners": "Mark the outer corners of the block of dice, or type its letters.",
    "list-as-board": (
        "Give the tray's photo first, and the players' lists after it. "
        f"If the board is on this page, {_MARK_IT}."
    ),
    "unreadable": (
        "Take it closer, from above, in even light and with the lid off, or type its letters."
    ),
    "cut-off": f"Step back until the whole tray shows, with its rim. If it is whole, {_MARK_IT}.",
    "missing-dice": _SETTLE_THE_DICE,
    "empty-wells": _SETTLE_THE_DICE,
    "another-game": "Photograph the Boggle tray, or type its letters.",
    "wrong-size": f"Check the size, photograph the tray with nothing against it, or {_MARK_IT}.",
    "too-dark": "Turn on a light or the flash, and take it again.",
    "too-blurred": "Hold still, tap the tray to focus, and take it again.",
    "too-small": "Come closer, and take it again.",
    "runs-off": "Take it again, whole.",
    "covered": "Move it away, and take another photo.",
    "blurred": "Hold still, tap the page to focus, and take it again.",
    "two-names": "If that is several lists, move them apart and add a photo.",
    "list-repeats": "If it is several, head each as 'Sam:'.",
    "read-as-phrases": _ONE_A_LINE,
    "read-as-words": _ONE_A_LINE,
    "read-as-definition": _ONE_A_LINE,
}

# What only a terminal adds.
HINTS = {
    **dict.fromkeys(
        ("no-tray", "list-as-board", "cut-off", "wrong-size"), "For the corners, add --corners."
    ),
}
