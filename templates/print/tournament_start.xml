{# For the door: the children from A to Z, each with a first table. #}
{% import "parts.xml" as parts %}
{% from "tournament_parts.xml" import words, seat %}
{% set stage = plan.stages[0] %}
<page spacing="gap" style="large" smallest="0.86">
  <top>{{ parts.head(words("start-title"), words("start-line"), "emblem", looks(plan.game)) }}</top>
  {# In portions that a page holds, so that the alphabet runs down its columns. #}
  {% for some in players | batch(40) %}
  <grid columns="{{ 2 if theme.is_wide else 1 }}" order="down" spacing="wide" row-spacing="tight" whole="{{ theme.is_wide }}">
    {% for player in some %}
    <box pad-down="tight" valign="centre" grow="section"><row spacing="narrow" height="icon">
      {% if plan.names %}<text share="1" fit="line" style="bold">{{ plan.names[player] }}</text>
      {% else %}<column share="1">{{ parts.blank(plan.called(0, player)) }}</column>{% endif %}
      {% if stage.pools | length > 1 %}<text style="small">{{ plan.pool_title(0, pools[player]) }}</text>{% endif %}
      {{ seat(stage.first_tables[plan.tag(0, player)]) }}
    </row></box>
    {% endfor %}
  </grid>
  {% endfor %}
  <figure of="{{ ref(partial(game_picture, plan.game)) }}" alt="{{ say('labels.alt.game', title=plan.game.title(lang)) }}"
          height="column-narrow" grow="50%" optional="1" gap="apart"/>
  {{ parts.foot() }}
</page>
