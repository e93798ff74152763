{# A worksheet, or its answers. The sheet's number tells which answers belong to which sheet. #}
{% import "parts.xml" as parts %}
{% from "puzzle_parts.xml" import stars %}
{% set game, is_question = sheet.game, kind == "puzzles" %}

{% macro picture(one, width=none) %}
<figure of="{{ ref(one.art.question if is_question else one.art.answer) }}" alt="{{ one.position if is_question else one.solution }}"
        height="picture-small" grow="{{ 125 // rows }}%" share="1"/>
{% endmacro %}

{% macro notes(one) %}
{% for note in one.asides if is_question %}<text style="note">{{ note }}</text>{% endfor %}
{% for rule in one.reminders if is_question %}
<row wrap="1" spacing="tight" style="note accent bold">
  <figure of="{{ ref(rule.picture) }}" alt="{{ rule.alt }}" width="side" height="cell" snug="1"/>
  <row spacing="hair"><badge>{{ rule.number }}</badge><text>{{ rule.words[0][1] }}</text></row>
</row>
{% endfor %}
{% endmacro %}

<page spacing="gap">
  <top>
    {% call parts.head(game.title(lang), say("pack.puzzle." ~ kind) ~ " · " ~ say("pack.puzzle.sheet", seed=sheet.number), "emblem", looks(game)) %}
    {% if is_question %}<column width="{{ 'column-small' if theme.is_wide or theme.large_print else '45%' }}" style="heading">{{ parts.blank(say("pack.puzzle.name")) }}</column>{% endif %}
    {% endcall %}
  </top>
  {% if is_question %}
  <box>
    <row stacks="narrow" spacing="wide">
      {% if example %}
      <figure of="{{ ref(example.art.example) }}" alt="{{ example.solution }}" height="{{ 'picture-large' if theme.is_wide else 'picture' }}"
              width="{{ '46%' if theme.is_wide }}" snug="{{ not theme.large_print }}" grow="{{ '45%' if theme.large_print }}"/>
      {% endif %}
      <column share="1" spacing="hair" style="{{ 'large' if theme.allows_small_print }}">
        {% if example %}<heading style="accent">{{ say("pack.puzzle.example", task=example.task) }}</heading>{% endif %}
        {% for words in sheet.instructions() %}<text>{{ bold(words) }}</text>{% endfor %}
      </column>
    </row>
  </box>
  {% endif %}
  <grid columns="{{ across }}" rows="{{ rows }}" rest="{{ not theme.large_print }}">
    {% for one in cards %}
    <box spacing="tight" style="{{ 'heading' if theme.allows_small_print }}">
      {% if is_sideways %}
      <row valign="top" spacing="tight">
        <column width="side" spacing="narrow">
          <row spacing="tight"><badge style="large accent">{{ loop.index }}</badge>{{ stars(one.stars) }}</row>
          {{ parts.sign("piece", [one.mover]) if one.mover }}
          <text style="bold">{{ one.task }}</text>
          {{ notes(one) }}
        </column>
        {{ picture(one) }}
      </row>
      {% else %}
      <row spacing="narrow">
        <badge style="large accent">{{ loop.index }}</badge>
        {{ parts.sign("piece", [one.mover], "1.5em") if one.mover }}
        <text share="1" style="bold">{{ one.task }}</text>
        {{ stars(one.stars) }}
      </row>
      {{ notes(one) }}
      {{ picture(one) }}
      {% endif %}
      {% if not is_question %}<text style="note">{{ sheet.why(one.art.puzzle) }}</text>{% endif %}
    </box>
    {% endfor %}
  </grid>
  {{ parts.foot([credit(game, lang)]) }}
</page>
