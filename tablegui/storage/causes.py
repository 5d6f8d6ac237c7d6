"""Puts into words why a file could not be read or written."""

import errno

from tablegui.core.messages import Message, msg, verbatim
from tablegui.core.record import BadData

_NOT_ALLOWED = msg("permission was denied")
_NOT_THERE = msg("there is no such file or folder")
_DISK_FULL = msg("the disk is full")
_SYSTEM_CAUSES = {
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.ENOENT: _NOT_THERE,
    errno.ENOTDIR: _NOT_THERE,
    errno.ENOSPC: _DISK_FULL,
    errno.EDQUOT: _DISK_FULL,
    errno.EROFS: msg("the disk is read-only"),
    errno.EISDIR: msg("it is a folder"),
    errno.EEXIST: msg("a file is in the way"),
    errno.ENAMETOOLONG: msg("the name is too long"),
    errno.EIO: msg("the disk reported a fault"),
}


def cause_of(error: Exception) -> Message:
    """The cause of a failure, for a notice in the player's language."""
    if isinstance(error, BadData):
        return error.cause
    if isinstance(error, OSError) and error.errno in _SYSTEM_CAUSES:
        return _SYSTEM_CAUSES[error.errno]
    return verbatim(explain(error))


def explain(error: Exception) -> str:
    """The cause of a failure, on one line of English."""
    cause = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return " ".join(cause.split())
