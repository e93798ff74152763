{# What a group needs at every stage: its rounds, its cross-table, and how to fill that in. #}
{% from "tournament_parts.xml" import words, table_sign, starts, seat, points, decider %}

{% macro who_starts(plan) %}
<row spacing="tight" keep="1">{{ starts() }}<text>{{ words("starts-" ~ plan.games_per_meeting) }}</text></row>
{% endmacro %}

{% macro rounds(plan, stage, pool) %}
{% for played in pool.rounds %}
<box pad-down="tight" spacing="hair">
  <row wrap="1" spread="1">
    <heading style="accent">{{ words("round" if played.counts else "rematch", n=played.number) }}</heading>
    {% if played.bye is not none %}<text style="quiet" fit="line">{{ words("bye", name=plan.called(stage, played.bye)) }}</text>{% endif %}
  </row>
  {% for table, first, second in played.meetings %}
  <row spacing="tight" grow="narrow">
    {{ table_sign(table) }}{{ starts() }}
    <text share="1" fit="line">{{ plan.called(stage, first) }}</text>
    <text>–</text>
    <text share="1" fit="line">{{ plan.called(stage, second) }}</text>
  </row>
  {% endfor %}
</box>
{% endfor %}
{% endmacro %}

{# Before the last stage no place can be shared, because each leads to a seat of its own. #}
{% macro scoring(plan, stage, has_title) %}
{% set is_last = stage == plan.stages | length - 1 %}
<column spacing="hair" style="note">
  <text>{{ words("fill-in", n=plan.stages[stage].numbers[0]) }} {{ points(plan) }}</text>
  <text>{{ words("tie") }} {{ words("tie-shared" if is_last else "tie-goes-on") }}</text>
  {{ decider(plan) if is_last and has_title }}
</column>
{% endmacro %}

{% macro next_tables(plan, stage, pool) %}
{% if stage + 1 < plan.stages | length %}
<row wrap="1" spacing="section" style="small">
  <text style="bold">{{ words("next") }}</text>
  {% for _ in pool.players %}
  <row spacing="tight"><text>{{ words("next-place", n=loop.index) }}</text>{{ seat(plan.stages[stage + 1].first_tables[pool.tag(loop.index)]) }}</row>
  {% endfor %}
</row>
{% endif %}
{% endmacro %}

{# A large group's table comes in parts. The last one ends with the sums. #}
{% macro cross_table(plan, stage, pool, is_wide) %}
{% set players = pool.players | sort %}
{% for columns in players | slice((players | length - 1) // (10 if is_wide else 5) + 1) %}
{% set sums = ["points", "tie-break", "place"] if loop.last else [] %}
{% set count = columns | length + sums | length %}
<table look="grid" widths="side {{ 'cell ' * count }}" shares="8 {{ '0.5 ' * count }}" strong="1 {{ columns | length + 1 if sums }}" style="body"
       whole="{{ players | length <= 10 }}">
  <tr head="1" valign="bottom" style="accent bold">
    <td><text style="large">{{ words("results") }}</text></td>
    {% for player in columns %}<td><text align="centre">{{ plan.tag(stage, player) }}</text></td>{% endfor %}
    {% for name in sums %}
    <td><text turn="270" align="centre" style="small">{{ words("column-" ~ name) }}</text><figure height="hair"/></td>
    {% endfor %}
  </tr>
  {% for player in players %}
  <tr height="writing" grow="apart">
    <td>
      <row spacing="narrow" height="icon" valign="{{ 'centre' if plan.name(stage, player) else 'bottom' }}" grow="apart">
        <text style="accent bold">{{ plan.tag(stage, player) }}</text>
        {% if plan.name(stage, player) %}<text share="1" fit="line" style="heading">{{ plan.name(stage, player) }}</text>{% else %}<line share="1"/>{% endif %}
      </row>
    </td>
    {% for other in columns %}
    {% if other == player %}<td flush="1"><figure of="{{ ref(barred) }}" grow="100%"/></td>
    {% else %}<td><text style="tiny quiet">{{ words("round-mark", n=pool.round_of[player, other]) }}</text></td>{% endif %}
    {% endfor %}
    {% for _ in sums %}<td/>{% endfor %}
  </tr>
  {% endfor %}
</table>
{% endfor %}
{% endmacro %}
