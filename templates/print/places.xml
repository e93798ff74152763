{# The groups of one stage after the first. Who is in them is written in on the day. #}
{% import "parts.xml" as parts %}
{% import "group_parts.xml" as group %}
{% from "tournament_parts.xml" import words, tables %}
{% set before = plan.stages[stage - 1].pools[0] %}
<page spacing="gap" style="body">
  <top>{{ parts.head(words("parts.final"), words("place-tags", tag=before.tag(1), name=before.name), "trophy") }}</top>
  {{ group.who_starts(plan) }}
  {{ group.scoring(plan, stage, pools[0].places[0] == 1) }}
  {% for pool in pools %}
  <column spacing="narrow" gap="apart" whole="{{ theme.is_wide or pool.players | length <= 4 }}">
    <heading style="subtitle">{{ plan.pool_title(stage, pool) }}{% if pool.tables %} · {{ tables(pool) }}{% endif %}</heading>
    <grid columns="{{ [3, pool.rounds | length] | min if theme.is_wide else 1 }}" row-spacing="narrow">{{ group.rounds(plan, stage, pool) }}</grid>
    {{ group.cross_table(plan, stage, pool, theme.is_wide) }}
    {{ group.next_tables(plan, stage, pool) }}
  </column>
  {% endfor %}
  {{ parts.foot() }}
</page>
