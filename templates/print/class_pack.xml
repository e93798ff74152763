{# The teacher's page of a class pack. #}
{% import "parts.xml" as parts %}
{% set count, groups = plan.stations | length, plan.groups %}
{% macro words(key) %}{{ say("pack.class." ~ key, **kwargs) }}{% endmacro %}
{% macro section(name) %}{{ parts.section(words(name ~ "-title")) }}{% endmacro %}
<page spacing="hair" largest="1.09" smallest="0.86">
  {{ parts.head(title, words("pupils", n=plan.pupils) ~ " · " ~ words("stations", n=count), "people") }}

  {{ section("print") }}
  <text>
    {{ words("print-duplex" if duplex else "print", n=numbers.total, paper=theme.paper) }}
    {% for key in contents %}{{ words(key) }} {% endfor %}
  </text>

  {{ section("collect") }}
  {% for paragraph in to_collect %}<text>{% for sentence in paragraph %}{{ sentence }} {% endfor %}</text>{% endfor %}

  {{ section("stations") }}
  <text keep="1">{{ words("stations-text") }}</text>
  {{ parts.table(columns, stations, "0 5 0.2 0 0.6 6 0") }}

  {% if count == 1 %}
  {% set players, teams = plan.stations[0].players, plan.teams[0][0] %}
  {{ section("seats") }}
  <text>{{ words("seats-shared" if teams else "seats-short" if plan.pupils < players else "seats", players=players, n=teams | length) }}</text>
  {% else %}
  {{ section("groups") }}
  <text>{{ words("groups", groups=group_spans) }}</text>
  <list>{% for sentence in roles %}<item><text>{{ sentence }}</text></item>{% endfor %}</list>

  {{ section("rotation") }}
  <text keep="1">{{ words("rotation") }}</text>
  {% for heads, rows, shares in rotation %}{{ parts.table(heads, rows, shares) }}{% endfor %}
  {% endif %}
  {{ parts.small_parts() }}
  {{ parts.foot() }}
</page>
