{# The teacher's page of an investigation. #}
{% import "parts.xml" as parts %}
{% import "pairs.xml" as pairs %}
{% import "aims.xml" as aims %}
{% macro words(key) %}{{ bold(sheet.words(key, **kwargs)) }}{% endmacro %}
{% macro move(picture, sign) %}
<row spacing="tight">
  {{ parts.sign(sign, size="1.3em") if sign }}
  <figure of="{{ ref(picture) }}" alt="{{ say('investigate.refutation') }}" snug="1"
          width="{{ '85%' if sheet.board_kind in ('flat', 'long') else '38%' }}" height="{{ 'cell' if sheet.board_kind == 'flat' else 'picture' }}"/>
</row>
{% endmacro %}
<page spacing="hair" smallest="0.77">
  {{ parts.head(week.title if week else lesson.title, pairs.words("facts", game=lesson.game.title(lang), pupils=lesson.request.pupils, minutes=lesson.request.minutes), "clock") }}
  <box look="note" gap="gap" spacing="tight">
    <text style="body"><b>{{ pairs.words("idea") }}: </b>{{ words("idea") }}</text>
    {{ aims.line(sheet.plan.inquiry.aims) }}
  </box>
  {% call pairs.getting_ready(lesson, numbers, theme, "investigate", week) %}
  <text>{{ words("before") }}</text>
  {% endcall %}

  <row stacks="narrow" valign="top" spacing="apart" gap="section">
    <column share="1" spacing="hair">
      {{ parts.section(pairs.words("ask"), 3) }}
      <list>{% for n in (1, 2, 3) %}<item><text>{{ words("ask-" ~ n) }}</text></item>{% endfor %}</list>
    </column>
    <column share="1" spacing="hair">
      {{ parts.section(pairs.words("hints"), 4) }}
      <list>{% for n in (1, 2, 3) %}<item label="{{ n }}."><text>{{ words("hint-" ~ n) }}</text></item>{% endfor %}</list>
    </column>
  </row>

  {{ parts.section(pairs.words("guesses"), 5) }}
  {% set guesses = sheet.guesses() | list %}
  <grid columns="{{ [guesses | length, 2] | max if theme.is_wide else 1 }}" spacing="narrow" gap="tight">
    {% for said, one, wrong, right in guesses %}
    <box pad="narrow" spacing="tight">
      <text>{{ bold(said) }}{% for aside in one.asides %} {{ aside }}{% endfor %}</text>
      {% if one.mover %}<row spacing="hair" style="small">{{ parts.sign("piece", [one.mover], "1.3em") }}<text>{{ pairs.words("moves") }}</text></row>{% endif %}
      {% if sheet.board_kind in ("flat", "long") %}
      {{ move(wrong, right and "wrong") }}{{ move(right, "right") if right }}
      {% else %}
      <row spacing="tight">{{ move(wrong, right and "wrong") }}{{ move(right, "right") if right }}</row>
      {% endif %}
    </box>
    {% endfor %}
  </grid>

  {{ parts.section(pairs.words("ways"), 6) }}
  <text><b>{{ pairs.words("easier") }}: </b>{{ words("easier") }}</text>
  <text><b>{{ pairs.words("harder") }}: </b>{{ words("harder") }}</text>
  <column gap="gap">{{ aims.grid(sheet.plan.inquiry.aims, "emblem") }}</column>
  {{ parts.small_parts() if lesson.kit.supply }}
  {{ parts.foot([credit(lesson.game, lang)]) }}
</page>
