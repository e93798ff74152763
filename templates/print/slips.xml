{# What is cut apart: a number for each table, and a result slip for each meeting. A child only ticks a box. #}
{% import "parts.xml" as parts %}
{% from "tournament_parts.xml" import words, table_sign, starts %}

{# All slips have these parts, which are therefore written once. #}
{% set boxes %}{% for _ in range(plan.games) %}{{ parts.sign("tick-box") }}{% endfor %}{% endset %}
{% set leads = [boxes ~ starts(), boxes ~ '<figure size="section"/>' | safe] %}
{% set question %}
<row spacing="narrow">
  {% for game in (1, 2) if plan.games > 1 %}<column width="icon"><text style="bold" align="centre">{{ game }}.</text></column>{% endfor %}
  <figure of="{{ ref(icon('trophy')) }}" size="icon" stored="cup"/>
  <text>{{ words("who-won") }}</text>
</row>
{% endset %}
{% set draw %}<row spacing="narrow">{{ leads[1] }}<text><b>= </b>{{ words("draw") }}</text></row>{% endset %}

<page use="cut" spacing="section">
  <grid columns="4" spacing="none">
    {% for pool in pools %}
    {% for table in pool.tables %}
    <box look="cut" spacing="tight" valign="centre" grow="emblem">
      <text style="child bold" align="centre">{{ words("table") }}</text>
      <box look="tile" pad="tight" pad-down="none" width="78%" align="centre"><text style="display accent bold" align="centre">{{ table }}</text></box>
      <text style="heading" fit="line" align="centre">{{ plan.pool_title(0, pool) }}</text>
    </box>
    {% endfor %}
    {% endfor %}
  </grid>
  <grid columns="{{ 2 if theme.is_wide else 1 }}" spacing="none" style="large">
    {% for number, turn, pool, meeting in meetings %}
    <box look="cut" pad="section" pad-down="gap" spacing="hair" valign="centre" grow="emblem">
      <row spacing="narrow">
        {{ table_sign(meeting.table) }}
        <text style="body accent bold">{{ words("round", n=turn) }} · {{ plan.pool_title(number, pool) }}</text>
      </row>
      {{ question }}
      {% for player in meeting[1:] %}
      <row spacing="narrow">
        {{ leads[loop.index0] }}
        {% if plan.name(number, player) %}<text style="child bold" fit="line">{{ plan.name(number, player) }}</text>
        {% else %}<column share="1" style="body bold">{{ parts.blank(plan.called(number, player)) }}</column>{% endif %}
      </row>
      {% endfor %}
      {{ draw }}
    </box>
    {% endfor %}
  </grid>
  {{ parts.foot([words("cut")]) }}
</page>
