{# The cards of a game's rules, for the rule page, the board page and the laser's plates. #}
{% import "parts.xml" as parts %}

{% macro words(one, title, marked, counts=()) %}
<row wrap="1">
  <row spacing="tight" style="accent">
    {% if one.part == "win" %}{{ parts.sign("trophy", size="1.15em") }}
    {% elif one.number or one.part == "quiz" %}<badge>{{ one.number or "?" }}</badge>
    {% endif %}
    {% if one.must and not one.number %}{{ parts.sign("must", size="1.15em") }}{% endif %}
    <heading style="accent">{{ title }}</heading>
  </row>
  {% if counts %}<row wrap="1">{% for looks, count in counts %}{{ parts.pieces(looks, count, "1.25em") }}{% endfor %}</row>{% endif %}
</row>
<text longest="45" gap="hair">{{ bold(marked) }}</text>
{% endmacro %}

{% macro card(one, pad="gap", size=none, opens=false, share=none) %}
<card role="card {{ one.part }}" look="{{ {'quiz': 'question', 'win': 'win'}.get(one.part, 'card') }}" pad="{{ pad }}" spacing="tight"
      of="{{ ref(one.picture) }}" alt="{{ one.alt }}" size="{{ size }}" opens="{{ opens }}" share="{{ share }}">
  {% for lang, title, marked in one.words %}
  <column lang="{{ lang if not loop.first }}">{{ words(one, title, marked, one.counts) }}</column>
  {% endfor %}
</card>
{% endmacro %}

{# Where the sides differ, each side's goal and moves stand under its picture and name. #}
{% macro all_cards(cards, rules) %}
{% for one in cards %}
{% if one.side is not none and (loop.first or one.side != loop.previtem.side) %}
<row spacing="narrow" style="heading bold">
  {{ parts.sign("piece", [rules.look_of(one.side)], "1.6em") }}<text>{{ rules.side(one.side) }}</text><line share="1"/>
</row>
{% endif %}
{{ card(one, opens=not loop.first and loop.previtem.part == "win" and one.part != "win" and one.side is none) }}
{% endfor %}
{% endmacro %}

{# Rules without a picture and a class's own notes are for the children, and come before the small print. #}
{% macro notes(text, style) %}
{% if text.further_rules %}
<column style="{{ style }}">
  <heading style="accent">{{ text.heading("more") }}</heading>
  {% for rule in text.further_rules %}<text>{{ bold(rule) }}</text>{% endfor %}
</column>
{% endif %}
{% if text.game.notes(text.lang) %}
<column style="{{ style }}">
  <heading style="accent">{{ text.heading("own-notes") }}</heading>
  {% for note in text.game.notes(text.lang) %}<text>{{ note }}</text>{% endfor %}
</column>
{% endif %}
{% endmacro %}

{# What stands above a board: the title, the pieces, who begins, and where there is room, boxes for the score. #}
{% macro board_head(legend) %}
{{ parts.title_line(legend.title, legend.facts, "board-title") }}
{% set counts %}{% for looks, count in legend.counts %}{{ parts.pieces(looks, count) }}{% endfor %}{% endset %}
<choice style="small" gap="none">
  {% if legend.rivals %}
  <row spacing="section">{{ counts }}<text share="1" most-lines="1">{{ legend.start }}</text>{{ score_boxes(legend.rivals) }}</row>
  {% endif %}
  <row wrap="1" spacing="section">{{ counts }}<text>{{ legend.start }}</text></row>
</choice>
{% endmacro %}

{# A pair ticks a box for each game that is won. #}
{% macro score_boxes(rivals) %}
<row spacing="gap" alt="{{ say('labels.alt.score-boxes') }}">
  {% for look in rivals %}<figure of="{{ ref(partial(score_boxes_of, look)) }}" height="1.4em" snug="1"/>{% endfor %}
</row>
{% endmacro %}

{# The short rules, with which a pair can play from the board's page alone. In a wide row, the wordier cards are wider. #}
{% macro short_rules(cards, size, columns=1, is_wide=false) %}
{% if is_wide %}
<row style="small" spacing="narrow" gap="narrow">
  {% for one in cards %}{{ card(one, "narrow", size, share=150 + one.alt | string | length) }}{% endfor %}
</row>
{% else %}
<grid columns="{{ columns }}" narrowest="{{ '9.4em' if columns > 1 }}" style="small" spacing="narrow" gap="narrow">
  {% for one in cards %}{{ card(one, "narrow", size) }}{% endfor %}
</grid>
{% endif %}
{% endmacro %}
