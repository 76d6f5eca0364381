import gc
import os

import pytest

from tests.sites import REPOSITORY, build_once

os.environ["NO_MKDOCS_2_WARNING"] = "1"
# The games and their plans are millions of lasting objects, which the collector would keep rereading.
gc.set_threshold(200_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of this project's own site, built as `mkdocs build --strict` builds it. Don't change it."""
    return build_once(tmp_path_factory, "own-site", lambda: REPOSITORY)
