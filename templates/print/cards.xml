{# The cards of a game's rules, for the rule page, the board page and the laser's plates. #}
{% import "parts.xml" as parts %}

{% macro words(part, title, marked, number=0, counts=()) %}
<row wrap="1">
  <row spacing="tight" style="accent">
    {% if part == "win" %}{{ parts.sign("trophy", size="1.3em") }}
    {% elif part == "wrong" %}{{ parts.sign("no-entry", size="1.3em") }}
    {% elif part != "start" %}<badge>{{ number or "?" }}</badge>
    {% endif %}
    <heading style="{{ 'warning' if part == 'wrong' else 'accent' }}">{{ title }}</heading>
  </row>
  {% if counts %}<row wrap="1">{% for looks, count in counts %}{{ parts.pieces(looks, count) }}{% endfor %}</row>{% endif %}
</row>
<text longest="45">{{ bold(marked) }}</text>
{% endmacro %}

{% macro card(one, pad="gap", size=none) %}
<card role="card {{ one.part }}" look="{{ 'question' if one.part == 'quiz' else 'card' }}" pad="{{ pad }}" spacing="tight"
      of="{{ ref(one.picture) }}" alt="{{ one.alt }}" size="{{ size }}">
  {% for lang, title, marked in one.words %}
  <column lang="{{ lang if not loop.first }}">{{ words(one.part, title, marked, one.number, one.counts if not size else ()) }}</column>
  {% endfor %}
  {% if one.part == "win" %}<figure of="{{ ref(partial(prize, one.picture)) }}" grow="100%" gap="none"/>{% endif %}
</card>
{% endmacro %}

{# A class's own notes are rules for the children, and come before the small print. #}
{% macro notes(text, style) %}
{% if text.game.notes(text.lang) %}
<column style="{{ style }}">
  <heading style="accent">{{ text.heading("own-notes") }}</heading>
  {% for note in text.game.notes(text.lang) %}<text>{{ note }}</text>{% endfor %}
</column>
{% endif %}
{% endmacro %}

{# What stands above a board: the title, the pieces, and who begins. #}
{% macro board_head(legend) %}
{{ parts.title_line(legend.title, legend.facts, "board-title") }}
<row wrap="1" spacing="section" style="small" gap="none">
  {% for looks, count in legend.counts %}{{ parts.pieces(looks, count) }}{% endfor %}
  <text>{{ legend.start }}</text>
</row>
{% endmacro %}

{# The short rules, with which a pair can play from the board's page alone. #}
{% macro short_rules(cards, size, columns=1) %}
<grid columns="{{ columns }}" narrowest="{{ '9.4em' if columns > 1 }}" style="small" spacing="narrow" gap="narrow">
  {% for one in cards %}{{ card(one, "narrow", size) }}{% endfor %}
</grid>
{% endmacro %}
