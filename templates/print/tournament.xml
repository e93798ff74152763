{# A tournament's first page, which is all that the teacher has to read. #}
{% import "parts.xml" as parts %}
{% from "tournament_parts.xml" import words, tables, tie_break %}
{% set game, kit, pools = plan.game, plan.kit, plan.stages[0].pools %}
{% macro section(name) %}{{ parts.section(words("heads." ~ name)) }}{% endmacro %}
<page spacing="hair" smallest="0.91">
  {% set facts = [title, words("pupils", n=plan.count), words("groups", n=pools | length), words("table-count", n=plan.tables)] %}
  {{ parts.head(words("title", game=game.title(lang)), facts | select | join(" · "), "trophy") }}

  {{ section("print") }}
  <text keep="1">{{ words("print-duplex" if duplex else "print", n=numbers.total, sheets=numbers.sheets, paper=theme.paper) }}</text>
  {{ parts.table([words("column-pages"), words("column-what"), words("column-use")], contents, "0.1 2 5") }}

  {{ section("collect") }}
  {{ parts.material(to_collect) }}
  <text>
    {{ words("each-table", pieces=portion) if portion }}
    {{ words("piece-size", size=piece) if kit.kind == "pieces" }}
    {{ words("own-pencils" if kit.kind == "pencils" else "pencils") }}
  </text>

  {{ section("time") }}
  <text>{{ time }}</text>

  {{ section("play") }}
  <list>{% for step in steps %}<item label="{{ loop.index }}."><text>{% for said in step %}{{ said }} {% endfor %}</text></item>{% endfor %}</list>

  {{ section("score") }}
  <text>{{ words("score-" ~ plan.games) }} {{ words("absent") }}</text>
  {{ tie_break(plan, 0) }}

  {% if pools | length > 1 and plan.count <= 60 %}
  {# The cross-tables name the groups too, so this list is not worth another page. #}
  <column optional="1" gap="section">
    {{ section("groups") }}
    <grid columns="{{ 4 if theme.is_wide else 2 }}" spacing="section" style="small" gap="tight">
      {% for pool in pools %}
      <column>
        <text style="bold">{{ plan.pool_title(0, pool) }} · {{ tables(pool) }}</text>
        {% for player in pool.players | sort if plan.names %}<text>{{ plan.names[player] }}</text>
        {% else %}<text>{% for player in pool.players | sort %}{{ player + 1 }}{{ ", " if not loop.last }}{% endfor %}</text>
        {% endfor %}
      </column>
      {% endfor %}
    </grid>
  </column>
  {% endif %}
  {{ parts.small_parts() if kit.supply }}
  {{ parts.foot() }}
</page>
