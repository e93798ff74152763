{# What is cut apart: a number for each table, and a result slip for each meeting. A child only ticks a box. #}
{% import "parts.xml" as parts %}
{% from "tournament_parts.xml" import words, table_sign, table_numbers, starts %}

{# All slips have these parts, which are therefore written once. #}
{% set boxes %}{% for _ in range(plan.games_per_meeting) %}{{ parts.sign("tick-box") }}{% endfor %}{% endset %}
{% set leads = [boxes ~ starts(), boxes ~ '<figure size="section"/>' | safe] %}
{% set question %}
<row spacing="narrow">
  {% for game in (1, 2) if plan.games_per_meeting > 1 %}<column width="icon"><text style="bold" align="centre">{{ game }}.</text></column>{% endfor %}
  <figure of="{{ ref(icon('trophy')) }}" size="icon" stored="cup"/>
  <text>{{ words("who-won") }}</text>
</row>
{% endset %}
{% set draw %}{% if plan.has_draws %}<row spacing="narrow">{{ leads[1] }}<text><b>= </b>{{ words("draw") }}</text></row>{% endif %}{% endset %}
{% macro slip() %}<box role="slip" look="cut" pad="section" pad-down="gap" spacing="hair" valign="centre" grow="emblem">{{ caller() }}{{ draw }}</box>{% endmacro %}
{% macro line_for(said) %}<column share="1" style="body bold">{{ parts.blank(said) }}</column>{% endmacro %}

<page use="cut" spacing="section">
  {{ table_numbers(plan) if has_numbers }}
  <grid columns="{{ 2 if theme.is_wide else 1 }}" spacing="none" style="large">
    {% for turn, pool, meeting in meetings %}
    {% call slip() %}
    <row spacing="narrow">
      {{ table_sign(meeting.table) }}
      <text style="body accent bold">{{ words("round", n=turn) }} · {{ plan.pool_title(0, pool) }}</text>
    </row>
    {{ question }}
    {% for player in meeting[1:] %}
    <row spacing="narrow">
      {{ leads[loop.index0] }}
      {% if plan.names %}<text style="child bold" fit="line">{{ plan.names[player] }}</text>{% else %}{{ line_for(plan.called(0, player)) }}{% endif %}
    </row>
    {% endfor %}
    {% endcall %}
    {% endfor %}
    {% for _ in range(blank) %}
    {% call slip() %}
    <row spacing="section">{{ line_for(words("table")) }}{{ line_for(words("round-blank")) }}</row>
    {{ question }}
    {% for lead in leads %}<row spacing="narrow">{{ lead }}{{ line_for(words("name")) }}</row>{% endfor %}
    {% endcall %}
    {% endfor %}
  </grid>
  {{ parts.foot([words("cut")]) }}
</page>
