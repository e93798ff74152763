{# A pair's page of an investigation. Nothing on it gives the idea away. #}
{% import "parts.xml" as parts %}
{% import "pairs.xml" as pairs %}
{% import "investigation_parts.xml" as own %}
{% set inquiry, shape, count = sheet.plan.inquiry, sheet.board_kind, sheet.rungs | length %}
{% set across = 2 if shape == "long" or not theme.is_wide else 4 if count == 8 and (shape == "small" or inquiry.what_if) else 3 %}
{% macro words(key) %}{{ bold(sheet.words(key, **kwargs)) }}{% endmacro %}

{% macro question(number, title, text, one, look="card") %}
<box look="{{ look }}" spacing="tight" pad-down="narrow">
  <row valign="top">
    <column share="1" spacing="tight">{{ pairs.step(number, pairs.words(title)) }}<text>{{ text }}</text></column>
    {% if one and shape not in ("flat", "long") %}<figure of="{{ ref(one.picture) }}" alt="{{ one.alt }}" width="side" height="picture-small" grow="writing"/>{% endif %}
  </row>
  {% if one and shape in ("flat", "long") %}<figure of="{{ ref(one.picture) }}" alt="{{ one.alt }}" height="{{ 'writing' if lesson.game.board.rows | length == 1 else 'emblem' }}" grow="apart"/>{% endif %}
</box>
{% endmacro %}

<page spacing="gap" style="{{ 'heading' if theme.allows_small_print }}" smallest="0.86">
  {{ pairs.head(lesson, words("rule") if lesson.board or inquiry.what_if else lesson.rules, theme) }}

  <box pad-down="narrow">
    <row stacks="narrow" spacing="wide">
      <column share="1" spacing="tight">
        {{ pairs.step(1, pairs.words("play")) }}
        {% if shape == "flat" %}
        <figure of="{{ ref(sheet.start) }}" alt="{{ say('labels.alt.start', title=lesson.game.title(lang)) }}" height="cell" grow="writing"/>
        {% endif %}
        <text>{{ words("play") }}</text>
      </column>
      <column width="{{ '44%' if theme.is_wide }}" style="body">
        {% set names = [pairs.words("beginner"), pairs.words("other")] + [pairs.words("nobody")] * sheet.may_draw %}
        {{ pairs.tally(names, range(1, sheet.games + 1), "1.45em") }}
      </column>
    </row>
  </box>

  <row wrap="1" spread="1" spacing="wide" keep="1">
    {{ pairs.step(2, words("ladder-title")) }}
    {% if sheet.moods %}
    <row spacing="tight" style="small">
      {% for mark in sheet.moods %}
      <figure of="{{ ref(mood(mark)) }}" size="1.7em" alt="{{ say('investigate.mark.' ~ mark) }}"/><text>{{ words("key." ~ mark) }}</text>
      {% endfor %}
    </row>
    {% endif %}
  </row>
  <text keep="1">{{ words("task") }}</text>
  <grid columns="{{ across }}" spacing="narrow">
    {% for one in sheet.rungs %}
    {% set is_example = loop.first and sheet.has_example %}
    <box look="note" pad="narrow" pad-down="tight" spacing="hair">
      <row spacing="hair">
        <badge shape="square" style="accent">{{ loop.index }}</badge>
        {% if one.mover %}<row spacing="none"><text style="note">{{ pairs.words("you") }}</text>{{ own.mover(one) }}</row>{% endif %}
        <text share="1"/>
        {{ own.faces(sheet, mood, one.mark if is_example else none) }}
      </row>
      {% for aside in one.asides %}<text style="note">{{ aside }}</text>{% endfor %}
      <figure of="{{ ref(one.move if is_example else one.picture) }}" alt="{{ one.alt }}"
              height="{{ {'flat': 'cell', 'long': 'emblem', 'small': 'picture'}.get(shape, 'picture' if across == 4 else 'picture-small') }}" grow="{{ 'cell' if shape == 'flat' else 'cell' if across == 4 else 'picture' }}"/>
    </box>
    {% endfor %}
  </grid>

  <box pad-down="narrow" spacing="tight" whole="1">
    {% set sentence %}{% if sheet.words("sentence-before") %}<column gap="gap">{{ parts.blank(words("sentence-before")) }}</column>{% endif %}
    <column gap="gap">{{ parts.blank(words("sentence")) }}</column>
    {% if not sheet.has_example %}<column gap="section">{{ parts.blank(pairs.words("because")) }}</column>{% endif %}{% endset %}
    {% if inquiry.pattern.kind == "table" %}
    <row stacks="narrow" spacing="wide">
      <column share="1" spacing="tight">{{ pairs.step(3, pairs.words("pattern")) }}<text>{{ words("pattern") }}</text>{{ sentence }}</column>
      {{ own.pattern(sheet, mood, theme) }}
    </row>
    {% else %}
    {{ pairs.step(3, pairs.words("pattern")) }}
    <text>{{ words("pattern") }}</text>
    {{ own.pattern(sheet, mood, theme) }}
    {{ sentence }}
    {% endif %}
  </box>

  <grid columns="{{ 1 + theme.is_wide }}" spacing="narrow">
    {{ question(4, "test", words("challenge"), inquiry.what_if and sheet.challenge) }}
    {{ question("?", "what-if", words("what-if"), inquiry.what_if and sheet.case(inquiry.what_if), "question") }}
  </grid>
  {{ parts.foot([lesson.game.title(lang), credit(lesson.game, lang)]) }}
</page>
