"""One cache for each user, shared by the build, the command line and the tests."""

from .results import code_digest, digest, keep_in_memory, kept, notice_code_changes

__all__ = ["code_digest", "digest", "keep_in_memory", "kept", "notice_code_changes"]
