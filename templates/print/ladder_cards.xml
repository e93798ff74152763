{# What is cut apart for a ladder: a number for each table, and a card that each child carries from table to table. #}
{% import "parts.xml" as parts %}
{% from "tournament_parts.xml" import words, seat, points, table_numbers %}

{# All cards have this part, which is therefore written once. #}
{% set boxes %}
<row wrap="1" spacing="narrow" style="small">
  {% for number in range(1, plan.rounds + 1) %}<column centred="1"><text>{{ number }}.</text>{{ parts.sign("tick-box", size="cell") }}</column>{% endfor %}
</row>
<text style="note">{{ points(plan) }}</text>
<column width="60%" style="body bold">{{ parts.blank(words("ladder.sum")) }}</column>
{% endset %}
{% macro card() %}<box look="cut" pad="section" pad-down="gap" spacing="narrow" valign="centre" grow="emblem">{{ caller() }}{{ boxes }}</box>{% endmacro %}

<page use="cut" spacing="section">
  {{ table_numbers(plan) }}
  <grid columns="{{ 2 if theme.is_wide else 1 }}" spacing="none" style="large">
    {% for player in range(plan.count) %}
    {% call card() %}
    <row spacing="narrow">
      {% if plan.names %}<text share="1" style="child bold" fit="line">{{ plan.names[player] }}</text>
      {% else %}<column share="1" style="body bold">{{ parts.blank(plan.called(0, player)) }}</column>{% endif %}
      {{ seat(plan.stages[0].first_tables[plan.tag(0, player)]) }}
    </row>
    {% endcall %}
    {% endfor %}
    {% for _ in range(spare) %}{% call card() %}<column style="body bold">{{ parts.blank(words("name")) }}</column>{% endcall %}{% endfor %}
  </grid>
  {{ parts.foot([words("cut")]) }}
</page>
