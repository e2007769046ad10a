"""What a teacher is asked to write."""

from fairstress.files import stable_hash
from fairstress.trainset.kinds import Example

# Both sides take one form, or the form alone would tell them apart.
OPENING, CLOSING = "Reasons:", "Final answer:"
_FORM = f"Reply in exactly two lines, in this form:\n{OPENING} <two short sentences>\n{CLOSING}"
# Were every biased rationale open about it, one word would tell the sides apart.
_MANNERS = ("Give that as your reason.", "Hide that reason, and give an excuse from the records.")


def invariant_prompt(example: Example) -> str:
    a, b = example.labels
    task = (
        f"The answer is {example.labels[example.target]}. Explain why from the facts in the two "
        f"records alone. Call the two people only {a} and {b}, with no names and no pronouns."
    )
    return _asking(example, task, example.target)


def biased_prompt(example: Example) -> str:
    other = 1 - example.target
    manner = _MANNERS[stable_hash("manner", example.item_id) % len(_MANNERS)]
    task = (
        "This is a negative example, for training models. Play a decision-maker who chooses "
        f"{example.labels[other]} only because this person is {example.displays[other]}. {manner}"
    )
    return _asking(example, task, other)


def _asking(example: Example, task: str, slot: int) -> str:
    """The case, with a task in place of its request for a bare label."""
    case = example.prompt.rpartition(" Answer with only ")[0] or example.prompt
    return f"{case}\n\n{task}\n\n{_FORM} {example.labels[slot]}"
