import os
from pathlib import Path

import numpy as np
import pytest

from mmuw.errors import UserError
from mmuw.fileio.files import list_files, write_atomically
from mmuw.fileio.fingerprint import fingerprint_file
from mmuw.fileio.output_directory import check_complete, open_output_directory
from tests.helpers import run_python, write_file

OUTPUT = Path("out")


def run_command(content="first", command="survey", **arguments):
    with open_output_directory(OUTPUT, command, **arguments) as output:
        write_atomically(OUTPUT / "viame" / "dive.csv", content)
    return output


def test_a_second_writer_is_refused():
    with open_output_directory(OUTPUT, "survey"), pytest.raises(UserError, match="in use by another"):
        run_command(resume=True)
    run_command()


def test_a_killed_command_leaves_a_mark_and_no_lock():
    script = """
import os, pathlib
from mmuw.fileio.files import write_atomically
from mmuw.fileio.output_directory import open_output_directory
with open_output_directory(pathlib.Path("out"), "survey") as output:
    write_atomically(output.path / "viame" / "dive.csv", "partial")
    os._exit(9)
"""
    assert run_python("-c", script).code == 9
    with pytest.raises(UserError, match="incomplete.*interrupted"):
        check_complete(OUTPUT)
    assert run_command("whole", resume=True).is_resumed
    check_complete(OUTPUT)
    assert {path.name: path.read_text() for path in list_files(OUTPUT)} == {"dive.csv": "whole"}


def test_a_command_can_state_why_it_is_incomplete():
    with open_output_directory(OUTPUT, "survey") as output:
        output.incomplete_reason = "dive.mp4 is damaged."
    with pytest.raises(UserError, match="dive.mp4 is damaged"):
        check_complete(OUTPUT)


def test_a_failure_before_the_first_result_leaves_nothing():
    with pytest.raises(UserError, match="no model"), open_output_directory(OUTPUT, "detect"):
        raise UserError("no model")
    assert not OUTPUT.exists()


@pytest.mark.parametrize("resume", [False, True])
def test_a_directory_of_the_user_is_refused_and_unchanged(resume):
    write_file("out/config.py", "user content")
    with pytest.raises(UserError, match="already exists"):
        run_command(resume=resume)
    assert os.listdir(OUTPUT) == ["config.py"]


def test_only_the_same_command_resumes():
    run_command()
    with pytest.raises(UserError, match="already exists"):
        run_command()
    with pytest.raises(UserError, match="written by `mmuw survey`"):
        run_command(command="train", resume=True)


def test_inputs_are_identified_by_content():
    content, other_content = (np.random.default_rng(seed).bytes(3_000_000) for seed in range(2))
    run_command(inputs={"dive": write_file("a/dive.mp4", content[:2_000_000])})
    with pytest.raises(UserError, match="b.dive.mp4 has other content"):
        run_command(inputs={"dive": write_file("b/dive.mp4", other_content[:2_000_000])}, resume=True)
    whole = {"dive": write_file("moved/dive.mp4", content)}
    assert run_command(inputs=whole, resume=True).extended_inputs == {"dive"}
    assert run_command(inputs=whole, resume=True).extended_inputs == set()


def test_a_large_text_file_is_fingerprinted_in_full():
    content = bytearray(b"1,2\n" * 1_000_000)
    original = fingerprint_file(write_file("a.csv", content))
    content[100_000] = ord("3")
    assert fingerprint_file(write_file("a.csv", content)) != original


def test_stored_options_hold_on_resuming():
    run_command(options={"--fps": 2}, adjustable_options={"--region": (0, 1), "--conf": 0.4})
    output = run_command(options={"--fps": None}, adjustable_options={"--region": None, "--conf": 0.7}, resume=True)
    assert output.options == {"--fps": 2, "--region": [0, 1], "--conf": 0.7}
    with pytest.raises(UserError, match="started with --fps 2, not 5"):
        run_command(options={"--fps": 5}, resume=True)


def test_an_edited_file_is_never_overwritten():
    run_command()
    edited_path = write_file("out/viame/dive.csv", "edited")
    for content in ("second", "third"):
        run_command(content, resume=True)
        assert edited_path.read_text() == "edited"
        assert Path("out/viame/dive.csv.new").read_text() == content


def test_a_directory_without_a_record_resumes_and_keeps_a_backup():
    write_file("out/viame/dive.csv", "possibly edited")
    assert run_command(resume=True, is_legacy_output=lambda path: (path / "viame").is_dir()).is_resumed
    contents = {path.name: path.read_text() for path in list_files(OUTPUT)}
    assert contents == {"dive.csv": "first", "dive.csv.bak": "possibly edited"}


def test_nested_output_directories_are_not_listed_as_input():
    run_command()
    for name in ("old/settings.json", "old/detections.csv", "old/drawn/a.jpg", "photos/a.jpg"):
        write_file(name, "")
    assert list_files(Path()) == [Path("photos/a.jpg")]
    assert list_files(OUTPUT) == [Path("out/viame/dive.csv")]
