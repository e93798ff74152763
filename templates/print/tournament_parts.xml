{# The words and signs that mean the same on all of a tournament's pages. #}
{% import "parts.xml" as parts %}

{% macro words(key) %}{{ say("tournament." ~ key, **kwargs) }}{% endmacro %}

{% macro tables(pool) %}{{ words("tables", many=pool.tables | length > 1, span=span(pool.tables)) }}{% endmacro %}

{# A table is always a white number on a dark square. #}
{% macro table_sign(number) %}<badge shape="square" style="accent">{{ number }}</badge>{% endmacro %}

{# It points at the child who moves first. #}
{% macro starts() %}{{ parts.sign("starts", size="section") }}{% endmacro %}

{% macro points(plan) %}{{ words("score-" ~ plan.games_per_meeting, draw=words("score-draw") if plan.has_draws else "") }}{% endmacro %}

{% macro decider(plan) %}
{% if plan.decider %}
<text>{{ words("decider", n=plan.decider) }} {{ words("decider-many") if not plan.ladder_rounds and plan.stages[-1].pools[0].players | length > 2 }}</text>
{% endif %}
{% endmacro %}

{# Where a child sits first. #}
{% macro seat(table) %}{% if table %}{{ table_sign(table) }}{% else %}<text style="quiet">{{ words("break") }}</text>{% endif %}{% endmacro %}

{# To cut out. A table changes its group in the place rounds, so its number names none. #}
{% macro table_numbers(plan) %}
<grid columns="4" spacing="none">
  {% for table in range(1, plan.tables + 1) %}
  <box look="cut" spacing="tight" valign="centre" grow="emblem">
    <text style="child bold" align="centre">{{ words("table") }}</text>
    <box look="tile" pad="tight" pad-down="none" width="78%" align="centre"><text style="display accent bold" align="centre">{{ table }}</text></box>
  </box>
  {% endfor %}
</grid>
{% endmacro %}

{% macro podium_of(count) %}
<figure of="{{ ref(partial(podium, [count, 3] | min)) }}" alt="{{ say('labels.alt.podium') }}" height="column-narrow" grow="column" optional="1" gap="apart"/>
{% endmacro %}
