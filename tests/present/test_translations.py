import re

import pytest

from service.present.extraction import domains, read_catalogue, source_texts
from service.present.languages import LANGUAGES, SOURCE_LANGUAGE


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(texts):
    return {name for text in texts for name in re.findall(r"%\((\w+)\)", text)} - {"num"}


@pytest.mark.parametrize("domain", domains())
@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {SOURCE_LANGUAGE}))
def test_every_text_is_translated_with_its_placeholders(language, domain):
    catalogue = read_catalogue(language, domain)
    wanting = []
    for text in source_texts(domain):
        if text.id:
            found = catalogue.get(text.id, text.context)
            done = found and not found.fuzzy and all(forms(found.string))
            if not done or placeholders(forms(found.string)) != placeholders(forms(text.id)):
                wanting.append(text.id)
    assert wanting == [], "run scripts/translate and fill these in"
