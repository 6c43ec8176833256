"""The short cuts in our Jinja must change no text, and above all must leave none unescaped."""

import threading
from enum import IntEnum

import pytest
from jinja2 import Environment
from markupsafe import Markup

from service.present.languages import translations
from service.present.templates import environment
from service.present.words import Words


class Sly(int):
    def __str__(self):
        return "<script>"


VALUES = [*"<>&'\"", "plain", "", "100% <b>", Markup("<b>"), 7, -1.5, True, None, ["<"], Sly(), IntEnum("E", "a").a]
SOURCES = [
    "{{ value }}{{ value ~ '<' }}{{ value|e }}{{ value|e|e }}",
    "{% macro twice(x) %}{{ x }}{{ caller() }}{% endmacro %}{% call twice(value) %}{{ value }}{% endcall %}",
    "{% set kept %}{{ value }}{% endset %}{{ kept }}{% filter upper %}{{ value }}{% endfilter %}",
    "{% autoescape false %}{{ value }}{{ _('You are %(name)s', name=value) }}{% endautoescape %}",
    "{{ _('Your turn') }} {{ _('Your turn') ~ value }} {{ _('<i>100%%</i>') }} {{ {'a': _('Copy')}.a|lower }}",
    "{{ _('You are %(name)s', name=value) }} {{ _('You are %(name)s', name=_('Host') ~ '<') }}",
    "{{ _('You are %(name)s', name='<') }} {{ _('You are %(name)s', **{'name': value}) }}",
    "{% for n in (1, 2) %}{% set x = value %}{{ ngettext('%(x)s one', '%(x)s %(num)s', n, x=x) }}{% endfor %}",
    "{{ value.real|default(0) }} {{ value.absent is defined }} {{ {'a': {'b': value}}.a.b }}",
    "{{ {'copy': value}.copy is callable }} {{ {'a': value}.copy().a }}",
    "{% for row in [{'a': value}] if row.a %}{{ loop.index ~ row.get(row.b|default('a')) }}{% endfor %}",
    "{% macro m(x, y=x.a) %}{{ y }}{% endmacro %}{{ m({'a': value}) }}",
    "{% block b %}{% set x = value %}{% trans %}Hello {{ x }}{% endtrans %}{% endblock %}{{ self.b() }}",
]


@pytest.mark.parametrize("source", SOURCES)
def test_a_template_gives_the_text_that_plain_jinja_gives(source):
    plain = Environment(autoescape=True, extensions=["jinja2.ext.i18n"])
    plain.install_gettext_translations(translations("es", "site"), newstyle=True)
    ours, theirs = environment("es").from_string(source), plain.from_string(source)
    assert [ours.render(value=value) for value in VALUES] == [theirs.render(value=value) for value in VALUES]


def test_two_threads_that_speak_at_once_each_use_their_own_names():
    both_are_speaking, said = threading.Barrier(2, timeout=30), {}

    class Pause:
        """The macro asks whether the hop bounced before it looks up the name."""

        def __bool__(self):
            both_are_speaking.wait()
            return False

    def speak(name):
        hop = {"rabbit": "a", "meal": None, "distance": 1, "start": 0, "stop": 1, "crop": "beet", "harvest": 1}
        said[name] = Words("en", "conejos", [name])("hopped", seat=0, bounced=Pause(), guarded=False, **hop)

    threads = [threading.Thread(target=speak, args=[name]) for name in ("Ada", "Ben")]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert {name: text.split()[0] for name, text in said.items()} == {"Ada": "Ada", "Ben": "Ben"}
