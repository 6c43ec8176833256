"""Finding the translatable texts. All of them are in templates: a game's under its folder, the site's elsewhere."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from service.present.languages import SITE_DOMAIN, catalogue_path
from service.resources import TEMPLATES


def _domain_of(template: Path) -> str:
    folder, name, *_ = template.relative_to(TEMPLATES).parts
    return name if folder == "games" else SITE_DOMAIN


def _templates() -> list[Path]:
    return sorted(path for path in TEMPLATES.glob("*/**/*") if path.suffix in (".html", ".svg", ".txt"))


def domains() -> list[str]:
    return sorted({_domain_of(path) for path in _templates()})


def source_texts(domain: str) -> Catalog:
    texts = Catalog(domain=domain)
    for path in _templates():
        if _domain_of(path) == domain:
            options = {"trimmed": "true", "silent": "false"}
            for _, text, _, context in extract_from_file("jinja2", path, options=options):
                texts.add(text, context=context)
    return texts


def read_catalogue(language: str, domain: str) -> Catalog:
    path = catalogue_path(language, domain)
    if not path.exists():
        return Catalog(language, domain, header_comment="", project="Sobremesa", fuzzy=False)
    with path.open("rb") as source:
        return read_po(source, locale=language)


def update_catalogue(language: str, domain: str) -> int:
    """Add the new texts, drop those that are gone, and return how many want translating."""
    catalogue = read_catalogue(language, domain)
    catalogue.update(source_texts(domain), no_fuzzy_matching=True, update_creation_date=False)
    path = catalogue_path(language, domain)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as target:
        write_po(target, catalogue, width=120, no_location=True, ignore_obsolete=True)
    strings = (text.string if isinstance(text.string, tuple | list) else [text.string] for text in catalogue if text.id)
    return sum(not all(forms) for forms in strings)
