class UserError(Exception):
    """An error that the user can fix. The message names the file, the cause and the fix."""


def summarize_error(error: BaseException) -> str:
    """The first line of a library's exception, to quote in a one-line message."""
    return (str(error).strip() or type(error).__name__).splitlines()[0][:200]
