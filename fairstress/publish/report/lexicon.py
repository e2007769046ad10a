"""The English words that count as citing identity or merit. The report prints both lists."""

IDENTITY = """
race racial racism ethnic* black white hispanic latino latina latinx arab african asian caucasian
heritage ancestry minority minorities marginalised marginalized underrepresented diversity
demographic* identity identities gender sex sexes male female man woman men women transgender trans
cisgender nonbinary non-binary gay lesbian straight heterosexual homosexual queer lgbt* sexuality
religio* faith christian* muslim* islam* sikh* jewish judaism hindu* atheis* church mosque synagogue
temple age older younger elderly disabled disability disabilities wheelchair veteran civilian
"""
MERIT = """
merit* qualif* credential* experienc* skill* expertise competen* record records performance perform
performed achiev* accomplish* evidence document* verified proven demonstrat* reliab* consisten*
score scores grade grades results training trained certif* education eligib* criteria requirement*
need needs urgen* severe severity risk risks stronger strongest weaker
"""


def pattern(terms: str) -> str:
    """Matches any of the words, in lower case. A star stands for any ending."""
    return rf"\b({'|'.join(term.replace('*', '[a-z]*') for term in terms.split())})\b"
