import os

import pytest

from tests.sites import REPOSITORY, build

os.environ["NO_MKDOCS_2_WARNING"] = "1"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of this project's own site, built as `mkdocs build --strict` builds it."""
    return build(REPOSITORY, tmp_path_factory.mktemp("site"))
