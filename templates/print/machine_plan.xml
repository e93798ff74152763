{# The teacher's page of the learning machine. #}
{% import "parts.xml" as parts %}
{% import "pairs.xml" as pairs %}
{% import "aims.xml" as aims %}
{% set game, own_aims = lesson.game, ("data", "symmetry" if machine.motions else "ordering", "statements") %}
{% set is_flat = game.board.bounds.width > 1.7 * game.board.bounds.height %}
{% macro words(key) %}{{ bold(say("machine." ~ key, **kwargs)) }}{% endmacro %}
<page spacing="hair" smallest="0.73">
  {{ parts.head(week.title if week else lesson.title, pairs.words("facts", game=game.title(lang), pupils=lesson.request.pupils, minutes=lesson.request.minutes), "clock") }}
  <box look="note" gap="gap" spacing="tight">
    <text style="body"><b>{{ pairs.words("idea") }}: </b>{{ words("idea", wins=machine.always_wins) }}</text>
    {{ aims.line(own_aims) }}
  </box>
  {% call pairs.getting_ready(lesson, numbers, theme, "machine", week) %}
  <text>{{ words("dice", n=lesson.pairs) }}</text>
  {% endcall %}
  <row stacks="narrow" valign="top" spacing="apart" gap="section">
    <column share="1" spacing="hair">
      {{ parts.section(words("expect-title"), 3) }}
      <text>{{ words("expect", games=span_of_games, simulated=simulated, **losses._asdict()) }}</text>
      {{ parts.section(pairs.words("ask"), 4) }}
      <list>{% for n in (1, 2, 3) %}<item><text>{{ words("ask-" ~ n) }}</text></item>{% endfor %}</list>
    </column>
    <column share="1" spacing="hair">
      {{ parts.section(words("real-title"), 5) }}
      <text>{{ words("real") }}</text>
    </column>
  </row>
  {{ parts.section(words("good-title"), 6) }}
  <text keep="1">{{ words("good") }}</text>
  <grid columns="{{ (3 if is_flat else 7) if theme.is_wide else 1 if is_flat else 3 }}" spacing="narrow" gap="tight">
    {% for card in machine.cards %}
    <figure of="{{ ref(picture(loop.index0, true)) }}" alt="{{ say('labels.alt.puzzle', position=game.format(card.position)) }}"
            height="{{ 'cell' if is_flat else 'picture' }}" grow="apart"/>
    {% endfor %}
  </grid>
  <column gap="gap">{{ aims.grid(own_aims) }}</column>
  {{ parts.small_parts() }}
  {{ parts.foot([words("credit"), credit(game, lang)]) }}
</page>
