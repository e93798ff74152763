{# What hangs beside a group's tables: its rounds, and its cross-table with the tie-break. #}
{% import "parts.xml" as parts %}
{% import "group_parts.xml" as group %}
{% from "tournament_parts.xml" import tables, podium_of %}
<page spacing="gap" style="large" smallest="{{ 0.73 if pool.players | length <= 10 }}">
  <top>
    {{ parts.head(plan.pool_title(0, pool), plan.game.title(lang) ~ " · " ~ tables(pool), "emblem", looks(plan.game)) }}
  </top>
  {{ group.who_starts(plan) }}
  <grid columns="{{ 2 if theme.is_wide else 1 }}" row-spacing="narrow">
    {{ group.rounds(plan, 0, pool) }}
    {# The number of rounds is odd, which leaves a place for the scoring. #}
    {{ group.scoring(plan, 0, true) if theme.is_wide }}
  </grid>
  {{ group.cross_table(plan, 0, pool, theme.is_wide) }}
  {{ group.scoring(plan, 0, true) if not theme.is_wide }}
  {{ group.next_tables(plan, 0, pool) }}
  {{ podium_of(plan.count) if not plan.final_rounds }}
  {{ parts.foot() }}
</page>
