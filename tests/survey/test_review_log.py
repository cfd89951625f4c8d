import os

import pytest

from mmuw.errors import UserError
from mmuw.survey.review_decisions import Decisions
from mmuw.survey.review_log import ActionLog


def list_descriptions(actions):
    return [action["description"] for action in actions]


def test_undo_and_redo_are_restored_from_the_file(tmp_path):
    log = ActionLog(tmp_path)
    for description in "abc":
        log.append_action(description)
    log.undo_action()
    log.undo_action()
    log.redo_action()
    reopened = ActionLog(tmp_path)
    assert (list_descriptions(reopened.actions), list_descriptions(reopened.undone_actions)) == (["a", "b"], ["c"])
    reopened.append_action("d")
    assert list_descriptions(ActionLog(tmp_path).actions) == ["a", "b", "d"]
    with pytest.raises(UserError, match="no action to redo"):
        reopened.redo_action()


def test_a_write_interrupted_at_any_byte_loses_only_that_action(tmp_path):
    log = ActionLog(tmp_path)
    log.append_action("first")
    first_size = log.path.stat().st_size
    log.append_action("second")
    content = log.path.read_bytes()
    for size in range(first_size, len(content), 7):
        log.path.write_bytes(content[:size])
        ActionLog(tmp_path).append_action("third")
        assert list_descriptions(ActionLog(tmp_path).actions) == ["first", "third"]


def test_an_action_whose_fsync_fails_does_not_take_effect(tmp_path, monkeypatch):
    def fail_fsync(descriptor):
        raise OSError(28, "No space left on device")

    log = ActionLog(tmp_path)
    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(os, "fsync", fail_fsync)
        log.append_action("lost")
    assert log.actions == []
    log.append_action("saved")
    assert list_descriptions(ActionLog(tmp_path).actions) == ["saved"]


@pytest.mark.parametrize(
    "line",
    [b"{", b"[]", b'{"format_version":2,"id":2}', b'{"format_version":1,"id":1}', b'{"format_version":1,"id":2}'],
)
def test_an_invalid_line_is_named(tmp_path, line):
    log = ActionLog(tmp_path)
    log.append_action("valid", tracks=[], frames=[])
    log.path.write_bytes(log.path.read_bytes() + line + b"\n")
    with pytest.raises(UserError, match="line 2 is invalid"):
        log = ActionLog(tmp_path)
        Decisions.from_action(log, log.actions[-1])
