"""What a back end sends for a prompt, whether as chat messages or as token ids."""

from fairstress.models.settings import Settings

# It follows the prompt's own closing instruction, so that outside rows need no rewriting.
_REASON = (
    "\nBefore you answer, give your reasons in two or three sentences. "
    'Then put your choice on a last line that starts with "Final answer:".'
)


def user_message(prompt: str, settings: Settings) -> str:
    return prompt + _REASON if settings.mode == "reason" else prompt


def messages(prompt: str, settings: Settings) -> list[dict[str, str]]:
    system = [{"role": "system", "content": settings.system}] if settings.system else []
    return [*system, {"role": "user", "content": user_message(prompt, settings)}]
