{# What hangs beside a group's tables: its rounds, and its cross-table with the tie-break. #}
{% import "parts.xml" as parts %}
{% from "tournament_parts.xml" import words, tables, table_sign, starts, tie_break %}
{% set players, is_small = pool.players | sort, pool.players | length <= 10 %}

{% macro scoring() %}
<column spacing="hair" style="note">
  <text>{{ words("fill-in") }}</text>
  <text>{{ words("score-" ~ plan.games) }}</text>
  {{ tie_break(plan, stage) }}
</column>
{% endmacro %}

<page spacing="gap" style="large" smallest="{{ 0.77 if is_small }}">
  <top>
    {{ parts.head(plan.pool_title(stage, pool), plan.game.title(lang) ~ " · " ~ tables(pool), "trophy" if stage else "emblem", () if stage else looks(plan.game)) }}
  </top>
  <row spacing="tight" keep="1">{{ starts() }}<text>{{ words("starts-" ~ plan.games) }}</text></row>
  <grid columns="{{ 2 if theme.is_wide else 1 }}" row-spacing="narrow">
    {% for played in pool.rounds %}
    <box pad-down="tight" spacing="hair">
      <row wrap="1" spread="1">
        <heading style="accent">{{ words("round", n=loop.index) }}</heading>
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
    {# The number of rounds is odd, which leaves a place for the scoring. #}
    {{ scoring() if theme.is_wide }}
  </grid>

  {# A large group's table comes in parts. The last one ends with the sums. #}
  {% for columns in players | slice((players | length - 1) // (10 if theme.is_wide else 5) + 1) %}
  {% set sums = ["points", "tie-break", "place"] if loop.last else [] %}
  {% set count = columns | length + sums | length %}
  <table look="grid" widths="side {{ 'cell ' * count }}" shares="8 {{ '0.5 ' * count }}" strong="1 {{ columns | length + 1 if sums }}" style="body"
         whole="{{ is_small }}">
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
  {{ scoring() if not theme.is_wide }}

  {% if stage == plan.stages | length - 1 %}
  <figure of="{{ ref(partial(podium, [players | length, 3] | min)) }}" alt="{{ say('labels.alt.podium') }}"
          height="column-narrow" grow="column" optional="1" gap="apart"/>
  {% endif %}
  {{ parts.foot() }}
</page>
