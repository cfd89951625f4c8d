import shutil

import pytest

from tests.review.scene import serve_review, write_survey


@pytest.fixture(scope="package")
def videos(tmp_path_factory):
    return write_survey(tmp_path_factory.mktemp("review"))


@pytest.fixture
def survey(videos, tmp_path):
    return shutil.copytree(videos[0].parent / "survey", tmp_path / "survey")


@pytest.fixture
def client(survey):
    with serve_review(survey) as client:
        yield client
