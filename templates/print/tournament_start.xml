{# For the door: the children from A to Z, each with a first table. #}
{% import "parts.xml" as parts %}
{% from "tournament_parts.xml" import words, seat %}
{% set stage = plan.stages[0] %}
<page spacing="gap" style="large" smallest="{{ 0.86 if plan.count <= 40 }}">
  <top>{{ parts.head(words("start-title"), words("start-line"), "emblem", looks(plan.game)) }}</top>
  <grid columns="{{ 2 if theme.is_wide else 1 }}" spacing="wide" row-spacing="tight">
    {% for player in players %}
    <box pad-down="tight" valign="centre" grow="section"><row spacing="narrow" height="icon">
      {% if plan.names %}<text share="1" fit="line" style="bold">{{ plan.names[player] }}</text>
      {% else %}<column share="1">{{ parts.blank(plan.called(0, player)) }}</column>{% endif %}
      {% if stage.pools | length > 1 %}<text style="small">{{ plan.pool_title(0, pools[player]) }}</text>{% endif %}
      {{ seat(stage.first_tables[plan.tag(0, player)]) }}
    </row></box>
    {% endfor %}
  </grid>
  {% if plan.count < 30 %}
  <figure of="{{ ref(partial(game_picture, plan.game)) }}" alt="{{ say('labels.alt.game', title=plan.game.title(lang)) }}"
          height="column-narrow" grow="50%" optional="1" gap="apart"/>
  {% endif %}
  {{ parts.foot() }}
</page>
