import pickle
import re

import pytest

from boggle_vision.base.notices import Notice, NoticeError, notice
from boggle_vision.base.sentences import REMEDIES, SENTENCES
from boggle_vision.store.convert import BadRecordError, from_json, to_json


def test_fields_are_worded_as_their_sentence_asks():
    assert str(notice("pages-waiting", count=1)).endswith("leave out 1 page with no owner.")
    assert "Sam's and your handwriting" in str(notice("lesson-replaced", names=["Sam", "You"]))
    assert "“{name}”" in str(notice("strangers-name", page="this page", name="{name}"))


@pytest.mark.parametrize("code", SENTENCES)
def test_every_sentence_can_be_worded_and_stored(code):
    asked = re.findall(r"\{(\w+)", "".join(SENTENCES[code]))
    one = notice(code, **{name: 2 if name == "count" else "Sam" for name in asked})
    assert "{" not in str(one) and from_json(Notice, to_json(one)) == one


def test_no_remedy_lacks_its_sentence():
    assert REMEDIES.keys() <= SENTENCES.keys()


@pytest.mark.parametrize(
    "text",
    [
        '{"code": "nonesuch"}',
        '{"code": "rim-hidden"}',
        '{"code": "pages-waiting", "fields": {"count": "x"}}',
        '{"code": "has-list", "fields": {"name": null}}',
    ],
)
def test_a_stored_notice_that_cannot_be_worded_is_damage(text):
    with pytest.raises(BadRecordError):
        from_json(Notice, text)


def test_a_refusal_crosses_between_processes():
    error = pickle.loads(pickle.dumps(NoticeError(notice("wrong-size", size=4))))
    assert (error.code, error.notice.fields) == ("wrong-size", {"size": 4}) and "4×4" in str(error)
